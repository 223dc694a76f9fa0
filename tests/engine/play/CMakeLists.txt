latchkey_tests(play SUITES classic dialogues expressions prototypes realtime sheets LINKS latchkey::storysupport)
