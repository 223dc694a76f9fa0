latchkey_tests(scenario SUITES scenarios LINKS latchkey::storysupport rapidcheck)
