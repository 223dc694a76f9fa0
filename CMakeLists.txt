cmake_minimum_required(VERSION 3.25)
project(Latchkey VERSION 0.1.0 DESCRIPTION "A point-and-click adventure engine" LANGUAGES CXX)

option(LATCHKEY_TESTS "Build the tests and benchmarks" ON)
option(LATCHKEY_WERROR "Treat the compiler's warnings as errors" OFF)
option(LATCHKEY_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(LATCHKEY_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
option(LATCHKEY_RUNTIME_ONLY "Build only engine/runtime and its monkey test, which need no Qt" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

if(LATCHKEY_RUNTIME_ONLY)
    add_subdirectory(engine/runtime)
    add_subdirectory(tests/runtime)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Multimedia Svg Xml LinguistTools)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)

include(GNUInstallDirs)
include(cmake/QtHeaders.cmake)

add_subdirectory(assets)
add_subdirectory(translations)
add_subdirectory(engine)
add_subdirectory(app)
add_subdirectory(packaging)

if(LATCHKEY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
