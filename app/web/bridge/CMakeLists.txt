# The runtime as a WebAssembly module, for the page and for its worker.
add_compile_options(-fno-exceptions)

add_executable(runtime exports.cpp foresight.cpp foresight.h json.cpp json.h session.cpp session.h)
target_include_directories(runtime PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(runtime PRIVATE latchkey::playthrough)
target_link_options(runtime PRIVATE -mexec-model=reactor LINKER:--strip-all,--keep-section=target_features)
set_target_properties(runtime PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# This saves a tenth of the download. It uses only the features of WebAssembly that the linker has listed.
find_program(LATCHKEY_WASM_OPT wasm-opt REQUIRED)
add_custom_command(TARGET runtime POST_BUILD
    COMMAND ${LATCHKEY_WASM_OPT} -Oz --strip-target-features $<TARGET_FILE:runtime> -o $<TARGET_FILE:runtime>
    VERBATIM
)
