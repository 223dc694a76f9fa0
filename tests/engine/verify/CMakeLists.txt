latchkey_library(verifysupport TIER authoring
    SOURCES
        crosscheck.cpp crosscheck.h
        plainsearch.cpp plainsearch.h
        randomstory.cpp randomstory.h
        walkingstory.cpp walkingstory.h
    PUBLIC latchkey::storysupport
)
target_include_directories(latchkey_verifysupport PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

latchkey_tests(verify
    SUITES bundledstories fairness floorproofs goals proofs puzzles randomproofs
    LINKS latchkey::verifysupport
)
