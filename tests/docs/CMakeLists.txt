latchkey_tests(docs SUITES manual LINKS latchkey::storysupport)
add_dependencies(tst_manual latchkey)
