# The toolchain for WebAssembly, from Debian's packages.

list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_FLAGS_INIT -fno-exceptions)

# The C library cannot destroy a thread_local, and a module's memory goes with the module anyway.
string(APPEND CMAKE_CXX_FLAGS_INIT " -fno-c++-static-destructors")

# A player has to download the result.
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -fno-rtti -DNDEBUG")

# A story may nest 200 deep. With the stack first, an overflow is a trap and overwrites nothing.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-z,stack-size=4194304,--stack-first")

# Clang would run wasm-opt after every optimized link. That is slow, and only the module that players download needs
# it. With --no-wasm-opt, Clang 19 does not link at all.
string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " -O0")

# The libraries that consist of headers alone are the host's. They come last, so that its C library does not.
string(APPEND CMAKE_CXX_FLAGS_INIT " -idirafter /usr/include")
