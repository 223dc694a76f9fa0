# A program of its own, so that no other command has to load Qt Network.
add_executable(latchkey_server main.cpp)
target_link_libraries(latchkey_server PRIVATE latchkey::files Qt6::Network)
set_target_properties(latchkey_server PROPERTIES
    OUTPUT_NAME server
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/latchkey
)
