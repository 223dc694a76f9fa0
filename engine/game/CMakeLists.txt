latchkey_library(game TIER game
    SOURCES
        chart.cpp chart.h
        commandtext.cpp commandtext.h
        console.cpp console.h
        game.cpp game.h
        hints.cpp hints.h
        history.cpp history.h
        languages.cpp languages.h
        naming.cpp naming.h
        placement.cpp placement.h
        proofreport.cpp proofreport.h
        refusaltext.cpp refusaltext.h
        sharedcache.h
        stage.cpp stage.h
        stagelabels.cpp
        stagesilhouettes.cpp stagesilhouettes.h
        tr.h
        turnreport.cpp turnreport.h
        verdicttext.cpp verdicttext.h
        scenario/coverage.cpp scenario/coverage.h
        scenario/expectation.cpp scenario/expectation.h
        scenario/junit.cpp scenario/junit.h
        scenario/observation.cpp
        scenario/recorder.cpp scenario/recorder.h
        scenario/renaming.cpp scenario/renaming.h
        scenario/scenario.cpp scenario/scenario.h
    PUBLIC latchkey::format latchkey::media latchkey::verify
    PRIVATE latchkey::translations
)
