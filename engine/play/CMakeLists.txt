latchkey_library(play TIER std
    SOURCES
        actions.cpp
        blocks.cpp
        clock.cpp
        command.h
        evaluator.cpp evaluator.h
        functions.cpp functions.h
        interpreter.cpp interpreter.h
        outcome.h
        scope.cpp scope.h
        state.cpp state.h
        step.cpp step.h
        verbs.cpp
        world.cpp world.h
    PUBLIC latchkey::model
)
