latchkey_library(scenario TIER authoring
    SOURCES
        coverage.cpp coverage.h
        expectation.cpp expectation.h
        junit.cpp junit.h
        observation.cpp
        recorder.cpp recorder.h
        renaming.cpp renaming.h
        scenario.cpp scenario.h
        tr.h
    PUBLIC latchkey::console
)
