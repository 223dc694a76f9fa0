# Like the runtime, this needs no Qt, so that it builds in moments under the sanitizers, and for WebAssembly.
add_compile_options(-fno-exceptions -ffp-contract=off)

latchkey_library(monkey TIER play
    SOURCES
        monkey.cpp monkey.h
        replay.cpp replay.h
    PUBLIC latchkey::playthrough
)

# The whole of each library is linked, so that a symbol which the platform lacks is missed wherever it is used.
add_executable(monkey main.cpp)
target_link_libraries(monkey PRIVATE latchkey::monkey)
foreach(library model play scene verify save playthrough)
    target_link_libraries(monkey PRIVATE $<TARGET_OBJECTS:latchkey_${library}>)
endforeach()
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
    target_link_options(monkey PRIVATE LINKER:--no-gc-sections)

    add_executable(replay replaymain.cpp)
    target_link_libraries(replay PRIVATE latchkey::monkey)
endif()
