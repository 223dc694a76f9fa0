add_subdirectory(model)
add_subdirectory(play)
add_subdirectory(files)
