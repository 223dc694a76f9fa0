latchkey_tests(lint SUITES lint LINKS latchkey::lint latchkey::storysupport)
