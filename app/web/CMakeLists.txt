# The parts from which `latchkey export` puts a page together. They lie where an installed program has them.
set(web ${PROJECT_BINARY_DIR}/share/latchkey/web)
file(MAKE_DIRECTORY ${web})

include(ExternalProject)
ExternalProject_Add(web_runtime
    SOURCE_DIR ${PROJECT_SOURCE_DIR}
    BINARY_DIR ${PROJECT_BINARY_DIR}/wasm
    CMAKE_ARGS --toolchain=${PROJECT_SOURCE_DIR}/cmake/wasm32-wasi.cmake --log-level=WARNING
        -DCMAKE_BUILD_TYPE=MinSizeRel -DLATCHKEY_RUNTIME_ONLY=ON -DLATCHKEY_WERROR=${LATCHKEY_WERROR}
        -DLATCHKEY_TESTS=${LATCHKEY_TESTS}
    BUILD_ALWAYS ON
    INSTALL_COMMAND ${CMAKE_COMMAND} -E copy_if_different <BINARY_DIR>/runtime.wasm.zlib ${web}
)

find_program(LATCHKEY_ESBUILD esbuild REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/* ${PROJECT_SOURCE_DIR}/assets/*.svg)
set(scripts ${web}/page.js ${web}/page.css ${web}/hintworker.js ${web}/serviceworker.js)
add_custom_command(
    OUTPUT ${scripts}
    COMMAND ${LATCHKEY_ESBUILD} page.ts page.css hintworker.ts offline/serviceworker.ts --bundle --minify
        --target=es2022 --loader:.svg=dataurl --entry-names=[name] --outdir=${web} --log-level=warning
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/src
    DEPENDS ${sources}
    VERBATIM
)

configure_file(src/index.html ${web}/index.html COPYONLY)
file(GLOB catalogues ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(catalogue IN LISTS catalogues)
    configure_file(${catalogue} ${web} COPYONLY)
endforeach()

add_custom_target(web ALL DEPENDS ${scripts} web_runtime)
install(DIRECTORY ${web} DESTINATION ${CMAKE_INSTALL_DATADIR}/latchkey)
