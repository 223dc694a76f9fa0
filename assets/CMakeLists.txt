file(GLOB pictures CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg cursors/*.svg)

add_library(latchkey_assets STATIC ${PROJECT_BINARY_DIR}/precompiled.cpp) # An archive needs one source.
add_library(latchkey::assets ALIAS latchkey_assets)
target_link_libraries(latchkey_assets PRIVATE Qt6::Core)
qt_add_resources(latchkey_assets assets PREFIX / FILES ${pictures})
