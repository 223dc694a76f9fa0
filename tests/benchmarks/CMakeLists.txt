latchkey_benchmark(swf LINKS latchkey::media)
latchkey_benchmark(play LINKS latchkey::storysupport)
latchkey_benchmark(paths LINKS latchkey::floor)
latchkey_benchmark(check LINKS latchkey::lint)
latchkey_benchmark(import LINKS latchkey::construct2 latchkey::storysupport)
latchkey_benchmark(script LINKS latchkey::storysupport)
latchkey_benchmark(undo LINKS latchkey::storysupport)
latchkey_benchmark(verify LINKS latchkey::verifysupport)
latchkey_benchmark(puzzles LINKS latchkey::verifysupport)

latchkey_benchmark(player LINKS latchkey::playersupport Qt6::Test)
latchkey_benchmark(scrolling LINKS latchkey::playersupport Qt6::Test)
latchkey_benchmark(editor LINKS latchkey::editor)

pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
latchkey_benchmark(music LINKS latchkey::playersupport PkgConfig::sndfile)
add_dependencies(bench_music latchkey)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/benchmarks/bench_web
    CONTENT "#!/bin/sh\nLATCHKEY_BUILD='${PROJECT_BINARY_DIR}' exec node '${CMAKE_CURRENT_SOURCE_DIR}/bench_web.js'\n"
)
file(CHMOD ${PROJECT_BINARY_DIR}/benchmarks/bench_web PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

latchkey_benchmark(launch)
add_executable(barewindow EXCLUDE_FROM_ALL barewindow.cpp)
target_link_libraries(barewindow PRIVATE Qt6::Widgets)
set_target_properties(barewindow PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
add_library(paintprobe MODULE paintprobe.cpp)
target_link_libraries(paintprobe PRIVATE Qt6::Gui)
set_target_properties(paintprobe PROPERTIES
    AUTOMOC ON
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks/generic
)
add_dependencies(bench_launch latchkey barewindow paintprobe)
