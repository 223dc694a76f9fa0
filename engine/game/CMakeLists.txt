latchkey_library(game TIER gui
    SOURCES
        commandtext.cpp commandtext.h
        console.cpp console.h
        game.cpp game.h
        languages.cpp languages.h
        naming.cpp naming.h
        refusaltext.cpp refusaltext.h
        scenario/coverage.cpp scenario/coverage.h
        scenario/expectation.cpp scenario/expectation.h
        scenario/junit.cpp scenario/junit.h
        scenario/observation.cpp
        scenario/recorder.cpp scenario/recorder.h
        scenario/scenario.cpp scenario/scenario.h
        stage.cpp stage.h
        tr.h
        turnreport.cpp turnreport.h
    PUBLIC latchkey::format latchkey::media
    PRIVATE latchkey::translations
)
