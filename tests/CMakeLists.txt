find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(LATCHKEY_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH "Reference cases; tests skip without them")

include(Suites.cmake)

add_subdirectory(support)
add_subdirectory(app)
add_subdirectory(benchmarks)
add_subdirectory(docs)
add_subdirectory(engine)
add_subdirectory(fuzz)
add_subdirectory(runtime)
add_subdirectory(scripts)
if(LATCHKEY_WEB)
    add_subdirectory(web)
endif()
