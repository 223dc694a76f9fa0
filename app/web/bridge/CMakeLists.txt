# The runtime as a WebAssembly module, for the page and for its worker.
add_compile_options(-fno-exceptions)

add_executable(runtime exports.cpp foresight.cpp foresight.h json.cpp json.h session.cpp session.h)
target_include_directories(runtime PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(runtime PRIVATE latchkey::playthrough)
target_link_options(runtime PRIVATE -mexec-model=reactor LINKER:--strip-all)
set_target_properties(runtime PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
