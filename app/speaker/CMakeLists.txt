add_library(latchkey_speaker MODULE speakerplugin.cpp ../player/sound/mixer.cpp)
target_include_directories(latchkey_speaker PRIVATE .. ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(latchkey_speaker PRIVATE Qt6::Multimedia tl::expected)
set_target_properties(latchkey_speaker PROPERTIES
    AUTOMOC ON
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/latchkey
)
