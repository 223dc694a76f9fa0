latchkey_library(verifysupport TIER authoring
    SOURCES
        crosscheck.cpp crosscheck.h
        dice.h
        inputstory.cpp inputstory.h
        largepuzzle.cpp largepuzzle.h
        plainsearch.cpp plainsearch.h
        puzzlestory.cpp puzzlestory.h
        randomstory.cpp randomstory.h
        walkingstory.cpp walkingstory.h
    PUBLIC latchkey::storysupport
)
target_include_directories(latchkey_verifysupport PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

latchkey_tests(verify
    SUITES bundledstories fairness floorproofs goals inputproofs luckandtime proofs puzzles randomproofs
    LINKS latchkey::verifysupport
)
