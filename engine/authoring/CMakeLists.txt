add_subdirectory(format)
add_subdirectory(lint)
add_subdirectory(export)
add_subdirectory(construct2)
