latchkey_library(support TIER core
    SOURCES
        benchmark.cpp benchmark.h
        paths.cpp paths.h
        program.cpp program.h
        results.h
        scratchfolder.cpp scratchfolder.h
        smallexport.h
    PUBLIC Qt6::Core
    PRIVATE fmt::fmt
)
set_property(SOURCE paths.cpp PROPERTY COMPILE_DEFINITIONS
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}" SHARED_DIR="${LATCHKEY_SHARED_DIR}"
)

latchkey_library(storysupport TIER authoring
    SOURCES findingtable.h inn.cpp inn.h pixels.cpp pixels.h stories.cpp stories.h street.cpp street.h
    PUBLIC latchkey::reports latchkey::support
)
