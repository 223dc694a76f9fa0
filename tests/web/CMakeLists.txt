find_program(LATCHKEY_NODE node REQUIRED)

latchkey_tests(web SUITES export webassembly LINKS latchkey::export latchkey::monkey latchkey::verifysupport)

target_link_libraries(tst_export PRIVATE latchkey_editordriver)
# It finds the parts of the page as the program does, one folder above its own.
set_target_properties(tst_export PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

foreach(name playing look walking puzzles progress hosting languages)
    add_test(NAME web/${name} COMMAND ${LATCHKEY_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js)
    set_tests_properties(web/${name} PROPERTIES
        ENVIRONMENT "${LATCHKEY_TEST_ENVIRONMENT};LATCHKEY_BUILD=${PROJECT_BINARY_DIR};LATCHKEY_SHARED=${LATCHKEY_SHARED_DIR}"
        TIMEOUT 900
        PROCESSORS 2
    )
endforeach()
