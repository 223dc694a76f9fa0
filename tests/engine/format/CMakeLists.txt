latchkey_tests(format SUITES saves storytranslation LINKS latchkey::storysupport)
