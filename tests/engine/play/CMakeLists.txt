latchkey_tests(play SUITES cells classic dialogues expressions inputs prototypes realtime sheets walking LINKS latchkey::storysupport latchkey::lint)
