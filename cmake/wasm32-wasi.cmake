# The toolchain for WebAssembly, from Debian's packages.

list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_FLAGS_INIT -fno-exceptions)

# The libraries that consist of headers alone are the host's. They come last, so that its C library does not.
string(APPEND CMAKE_CXX_FLAGS_INIT " -idirafter /usr/include")
