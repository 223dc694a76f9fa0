latchkey_tests(format SUITES randomupdates saves storytranslation storyupdates LINKS latchkey::storysupport)
latchkey_tests(format SUITES diagnostics sources vocabulary LINKS latchkey::storysupport rapidcheck)
latchkey_tests(format SUITES edits randomstories script LINKS latchkey::storysupport rapidcheck)

latchkey_tests(format SUITES languagerules LINKS latchkey::storysupport)
target_compile_definitions(tst_languagerules PRIVATE LRELEASE="$<TARGET_FILE:Qt6::lrelease>")
