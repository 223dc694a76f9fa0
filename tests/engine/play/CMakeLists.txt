latchkey_tests(play SUITES classic dialogues expressions prototypes sheets LINKS latchkey::storysupport)
