latchkey_tests(construct2 SUITES entries import importedgames LINKS latchkey::construct2 latchkey::storysupport)
add_dependencies(tst_importedgames latchkey)
