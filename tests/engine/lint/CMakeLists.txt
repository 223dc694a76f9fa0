latchkey_tests(lint SUITES lint spritesheets themes LINKS latchkey::export latchkey::lint latchkey::storysupport)
