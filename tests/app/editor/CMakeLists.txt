add_library(latchkey_editordriver STATIC driver.cpp driver.h)
target_link_libraries(latchkey_editordriver PUBLIC latchkey::editor latchkey::support Qt6::Test)
target_precompile_headers(latchkey_editordriver REUSE_FROM precompiled_test)
latchkey_test_settings(latchkey_editordriver)

latchkey_tests(editor
    SUITES
        editing editorarranging editorassets editorfloors editorpreview editorsafety editorscene editorsource editorwalking
        editorwriting
    LINKS latchkey_editordriver latchkey::lint latchkey::storysupport latchkey::verify
)
