set(LATCHKEY_TEST_ENVIRONMENT
    QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=en
    LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_LIST_DIR}/leaks.supp
)

# The sanitizers make a proof ten times slower. Qt Test has a limit of its own for each function.
set(LATCHKEY_TEST_SECONDS 900)
if(LATCHKEY_SANITIZE)
    set(LATCHKEY_TEST_SECONDS 3600)
    list(APPEND LATCHKEY_TEST_ENVIRONMENT QTEST_FUNCTION_TIMEOUT=${LATCHKEY_TEST_SECONDS}000)
endif()

# Test code is not optimized: it compiles in half the time, and the work is done in the libraries.
function(latchkey_test_settings target)
    target_compile_options(${target} PRIVATE -O0)
    # Qt Test defines these for each folder, which would rule out one precompiled header for all.
    target_compile_options(${target} PRIVATE -UQT_TESTCASE_SOURCEDIR)
    set_target_properties(${target} PROPERTIES QT_TESTCASE_BUILDDIR .)
endfunction()

latchkey_precompiled_header(test
    HEADERS ${LATCHKEY_WIDGETS_HEADERS} <QSignalSpy> <QTemporaryDir> <QTest>
    LINKS Qt6::Test Qt6::Widgets
)
latchkey_test_settings(precompiled_test)

# latchkey_tests(<folder> SUITES <name>... LINKS <target>...)
#
# One Qt Test program, tst_<name>, for each tst_<name>.cpp. CTest knows it as <folder>/<name>.
function(latchkey_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SUITES;LINKS")
    foreach(name IN LISTS arg_SUITES)
        add_executable(tst_${name} tst_${name}.cpp)
        target_link_libraries(tst_${name} PRIVATE latchkey::support Qt6::Test Qt6::Widgets ${arg_LINKS})
        target_precompile_headers(tst_${name} REUSE_FROM precompiled_test)
        set_target_properties(tst_${name} PROPERTIES AUTOMOC ON)
        latchkey_test_settings(tst_${name})
        add_test(NAME ${folder}/${name} COMMAND tst_${name})
        set_tests_properties(${folder}/${name} PROPERTIES
            ENVIRONMENT "${LATCHKEY_TEST_ENVIRONMENT}"
            TIMEOUT ${LATCHKEY_TEST_SECONDS}
        )
    endforeach()
endfunction()

# latchkey_benchmark(<name> LINKS <target>...)
#
# The program bench_<name>, from bench_<name>.cpp. The target `benchmarks` builds them all.
add_custom_target(benchmarks)
function(latchkey_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS")
    add_executable(bench_${name} EXCLUDE_FROM_ALL bench_${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE latchkey::support ${arg_LINKS})
    set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
    add_dependencies(benchmarks bench_${name})
endfunction()

# latchkey_fuzzer(<name> LINKS <target>...)
#
# The program fuzz_<name>, from fuzz_<name>.cpp. Other builds only compile it, which keeps it current.
add_custom_target(fuzzers)
function(latchkey_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS")
    if(LATCHKEY_FUZZ)
        add_executable(fuzz_${name} fuzz_${name}.cpp)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzzers)
        add_dependencies(fuzzers fuzz_${name})
    else()
        add_library(fuzz_${name} OBJECT fuzz_${name}.cpp)
    endif()
    target_link_libraries(fuzz_${name} PRIVATE ${arg_LINKS})
endfunction()
