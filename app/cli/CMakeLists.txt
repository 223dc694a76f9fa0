latchkey_library(cli TIER widgets
    SOURCES
        application.cpp application.h
        chart.cpp
        check.cpp
        convert.cpp
        edit.cpp
        export.cpp
        fileprobes.cpp fileprobes.h
        import.cpp
        invocation.cpp invocation.h
        new.cpp
        output.cpp output.h
        overwrite.cpp overwrite.h
        pack.cpp
        play.cpp
        program.cpp program.h
        proving.cpp proving.h
        render.cpp
        run.cpp
        schema.cpp
        subcommands.cpp subcommands.h
        test.cpp
        tr.h
        translate.cpp
        tree.cpp
        verify.cpp
        voices.cpp
    PRIVATE latchkey::construct2 latchkey::editor latchkey::reports latchkey::lint latchkey::export latchkey::player
            Qt6::Widgets
)
set_property(SOURCE application.cpp PROPERTY COMPILE_DEFINITIONS LATCHKEY_VERSION="${PROJECT_VERSION}")
