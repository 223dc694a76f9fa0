latchkey_library(export TIER gui
    SOURCES
        computednames.cpp computednames.h
        contents.cpp contents.h
        storypack.cpp storypack.h
        tr.h
    PUBLIC latchkey::format
    PRIVATE latchkey::media latchkey::scenario
)
