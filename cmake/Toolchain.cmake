# Settings that every target shares, so that one precompiled header can serve many targets.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Designated initializers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -Wnon-virtual-dtor
                    -Woverloaded-virtual -Wimplicit-fallthrough)
if(LATCHKEY_WERROR)
    add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # False alarms inside std::string and std::variant (GCC bugs 105651 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

if(LATCHKEY_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(LATCHKEY_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_program(LATCHKEY_CCACHE ccache)
if(LATCHKEY_CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${LATCHKEY_CCACHE})
endif()

find_program(LATCHKEY_MOLD mold)
if(LATCHKEY_MOLD AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
endif()

# Qt 6.4's moc fails on libstdc++'s <concepts> and <compare> unless another standard header comes first.
set(CMAKE_AUTOMOC_MOC_OPTIONS --include cstddef)
