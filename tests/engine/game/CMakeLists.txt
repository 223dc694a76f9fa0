latchkey_tests(game SUITES commands history languages randomplay LINKS latchkey::storysupport)
latchkey_tests(game SUITES scenarios LINKS latchkey::storysupport rapidcheck)
