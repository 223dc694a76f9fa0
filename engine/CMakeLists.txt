add_subdirectory(model)
add_subdirectory(play)
add_subdirectory(files)
add_subdirectory(media)
