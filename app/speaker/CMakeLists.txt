add_executable(latchkey_speaker main.cpp)
target_include_directories(latchkey_speaker PRIVATE ..)
target_link_libraries(latchkey_speaker PRIVATE Qt6::Multimedia)
set_target_properties(latchkey_speaker PROPERTIES
    OUTPUT_NAME latchkey-speaker
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/latchkey
)
