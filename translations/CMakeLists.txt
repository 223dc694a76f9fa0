qt_add_translation(compiled latchkey_de.ts latchkey_en.ts OPTIONS -silent)

add_library(latchkey_translations STATIC ${PROJECT_BINARY_DIR}/precompiled.cpp) # An archive needs one source.
add_library(latchkey::translations ALIAS latchkey_translations)
target_link_libraries(latchkey_translations PRIVATE Qt6::Core)
qt_add_resources(latchkey_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
)
