add_subdirectory(cli)

add_executable(latchkey main.cpp)
target_link_libraries(latchkey PRIVATE latchkey::cli)
set_target_properties(latchkey PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
