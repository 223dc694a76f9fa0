latchkey_tests(cli SUITES program LINKS latchkey::format)
add_dependencies(tst_program latchkey)
