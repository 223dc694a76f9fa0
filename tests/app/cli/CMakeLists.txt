latchkey_tests(cli SUITES program LINKS latchkey::format)
add_dependencies(tst_program latchkey)
latchkey_tests(cli SUITES checking LINKS latchkey::files)
add_dependencies(tst_checking latchkey)
