# The runtime as a WebAssembly module, for the page and for its worker.
add_compile_options(-fno-exceptions)

add_executable(runtime exports.cpp foresight.cpp foresight.h json.cpp json.h session.cpp session.h)
target_include_directories(runtime PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(runtime PRIVATE latchkey::playthrough)
target_link_options(runtime PRIVATE -mexec-model=reactor LINKER:--strip-all,--keep-section=target_features)
set_target_properties(runtime PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A second round of wasm-opt still finds something. It uses only the features that the linker has listed.
# The lowest addresses are the far end of the stack, so no address that wraps round can be meant to reach them.
# Zopfli writes a zlib stream as the export does for its other files, but one that is 4% shorter.
find_program(LATCHKEY_WASM_OPT wasm-opt REQUIRED)
find_program(LATCHKEY_ZOPFLI zopfli REQUIRED)
add_custom_command(TARGET runtime POST_BUILD
    COMMAND ${LATCHKEY_WASM_OPT} -Oz -Oz --low-memory-unused --strip-target-features
        $<TARGET_FILE:runtime> -o $<TARGET_FILE:runtime>
    COMMAND ${LATCHKEY_ZOPFLI} --zlib --i5 $<TARGET_FILE:runtime>
    VERBATIM
)
