latchkey_library(play TIER play
    SOURCES
        actions.cpp
        appearance.cpp
        area.cpp area.h
        blocks.cpp
        calls.cpp
        clock.cpp
        command.h
        evaluator.cpp evaluator.h
        functions.cpp functions.h
        instances.cpp
        interpreter.cpp interpreter.h
        measures.cpp
        outcome.h
        picking.cpp
        pointer.cpp
        poses.cpp
        rebind.h
        scope.cpp scope.h
        sounds.cpp
        state.cpp state.h
        statepatch.cpp statepatch.h
        statesequence.h
        step.cpp step.h
        travel.cpp
        triggers.cpp
        verbs.cpp
        world.cpp world.h
    PUBLIC latchkey::model
)
