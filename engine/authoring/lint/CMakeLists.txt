latchkey_library(lint TIER authoring
    SOURCES
        checks.h
        extents.cpp extents.h
        filechecks.cpp
        floorchecks.cpp
        flow.cpp flow.h
        flowchecks.cpp
        hitchecks.cpp
        lint.cpp lint.h
        mediachecks.cpp
        possibleeffects.cpp possibleeffects.h
        themechecks.cpp
        thingchecks.cpp
        tr.h
        translatedmedia.cpp
        voicechecks.cpp
    PUBLIC latchkey::format latchkey::media
    PRIVATE latchkey::painting latchkey::verify
)
