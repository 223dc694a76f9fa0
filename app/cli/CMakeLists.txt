latchkey_library(cli TIER widgets
    SOURCES
        check.cpp
        invocation.cpp invocation.h
        pack.cpp
        program.cpp program.h
        render.cpp
        run.cpp
        subcommands.cpp subcommands.h
        tr.h
        translate.cpp
    PRIVATE latchkey::game Qt6::Widgets
)
set_property(SOURCE program.cpp PROPERTY COMPILE_DEFINITIONS LATCHKEY_VERSION="${PROJECT_VERSION}")
