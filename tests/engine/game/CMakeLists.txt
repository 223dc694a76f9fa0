latchkey_tests(game SUITES commands randomplay LINKS latchkey::storysupport)
