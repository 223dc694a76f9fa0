latchkey_tests(floor SUITES walkarea LINKS latchkey::floor)
