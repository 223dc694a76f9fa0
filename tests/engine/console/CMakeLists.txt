latchkey_tests(console SUITES commands languages LINKS latchkey::storysupport)
