latchkey_library(playthroughsupport TIER authoring
    SOURCES
        hands.cpp hands.h
    PUBLIC latchkey::storysupport
)

latchkey_tests(playthrough SUITES history randomplay LINKS latchkey::storysupport)
latchkey_tests(playthrough SUITES errands gestures interfaces requests speech timing LINKS latchkey::playthroughsupport)
latchkey_tests(playthrough SUITES monkey LINKS latchkey::monkey latchkey::verifysupport)
