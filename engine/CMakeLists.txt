add_subdirectory(runtime)
add_subdirectory(media)
add_subdirectory(authoring)
