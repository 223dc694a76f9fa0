add_subdirectory(cli)
add_subdirectory(player)
add_subdirectory(editor)
