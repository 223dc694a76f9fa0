add_subdirectory(player)
add_subdirectory(speaker)
add_subdirectory(server)
add_subdirectory(editor)
add_subdirectory(cli)

add_executable(latchkey main.cpp)
target_link_libraries(latchkey PRIVATE latchkey::cli)
add_dependencies(latchkey latchkey_server latchkey_speaker)
if(LATCHKEY_WEB)
    add_subdirectory(web)
endif()
set_target_properties(latchkey PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The program finds the bundled stories in the build folder as it does when it is installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/latchkey)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/stories ${PROJECT_BINARY_DIR}/share/latchkey/stories SYMBOLIC)
