# All that a game needs. These libraries link no Qt and see no header outside this folder, so that they also build for WebAssembly.
add_compile_options(-fno-exceptions)
# A fused multiply-add rounds differently, and only some processors have one.
add_compile_options(-ffp-contract=off)

latchkey_precompiled_header(model HEADERS ${LATCHKEY_STD_HEADERS})
latchkey_precompiled_header(play HEADERS ${LATCHKEY_STD_HEADERS} ${LATCHKEY_PLAY_HEADERS})

add_subdirectory(model)
add_subdirectory(floor)
add_subdirectory(play)
add_subdirectory(scene)
add_subdirectory(verify)
add_subdirectory(save)
add_subdirectory(playthrough)
