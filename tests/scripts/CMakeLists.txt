latchkey_tests(scripts SUITES setup)
