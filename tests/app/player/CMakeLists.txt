latchkey_library(playersupport TIER widgets
    SOURCES  rig.cpp rig.h soundserver.cpp soundserver.h
    PUBLIC latchkey::player latchkey::storysupport
)
target_link_libraries(latchkey_playersupport PRIVATE Qt6::Test)

latchkey_tests(player SUITES controls density look lookahead presenting playerwindow progress scrolling speaker LINKS latchkey::playersupport)
latchkey_tests(player SUITES worldwide LINKS latchkey::playersupport)
latchkey_tests(player SUITES walkthroughs LINKS latchkey::playersupport latchkey::verifysupport)
add_dependencies(tst_speaker latchkey_speaker)
