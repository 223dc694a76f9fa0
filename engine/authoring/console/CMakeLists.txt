latchkey_library(console TIER authoring
    SOURCES
        commandtext.cpp commandtext.h
        console.cpp console.h
        naming.cpp naming.h
        tr.h
        turnreport.cpp turnreport.h
    PUBLIC latchkey::format latchkey::painting latchkey::playthrough
)
