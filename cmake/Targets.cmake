# latchkey_precompiled_header(<tier> HEADERS <header>... [LINKS <target>...])
#
# A header that is compiled once and reused by every target of that tier.
function(latchkey_precompiled_header tier)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
    set(source ${PROJECT_BINARY_DIR}/precompiled.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(precompiled_${tier} OBJECT EXCLUDE_FROM_ALL ${source})
    target_link_libraries(precompiled_${tier} PRIVATE ${arg_LINKS})
    target_include_directories(precompiled_${tier} PRIVATE
        ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR}/engine/runtime ${PROJECT_SOURCE_DIR}/engine/authoring
    )
    target_precompile_headers(precompiled_${tier} PRIVATE ${arg_HEADERS})
endfunction()

set(LATCHKEY_STD_HEADERS
    <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <optional> <ranges> <set> <span> <string>
    <unordered_map> <unordered_set> <variant> <vector>)
# The variants of actions and conditions take longer to parse than most files that use them.
set(LATCHKEY_PLAY_HEADERS <play/step.h> <play/world.h>)

# latchkey_library(<name> TIER model|play|core|gui|format|authoring|widgets [MOC] [ROOT <folder>] SOURCES <file>...
#                  [PUBLIC <target>...] [PRIVATE <target>...])
#
# The static library latchkey::<name>. Its headers are included by their paths from ROOT, which by default is the
# folder above its own.
function(latchkey_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "TIER;ROOT" "SOURCES;PUBLIC;PRIVATE")
    set(target latchkey_${name})
    add_library(${target} STATIC ${arg_SOURCES})
    add_library(latchkey::${name} ALIAS ${target})
    if(NOT arg_ROOT)
        cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH arg_ROOT)
    endif()
    target_include_directories(${target} PUBLIC ${arg_ROOT})
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    target_precompile_headers(${target} REUSE_FROM precompiled_${arg_TIER})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC} OPTIMIZE_DEPENDENCIES ON)
endfunction()
