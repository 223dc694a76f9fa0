latchkey_tests(play SUITES classic dialogues expressions prototypes realtime sheets walking LINKS latchkey::storysupport)
