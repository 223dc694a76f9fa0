latchkey_library(play TIER play
    SOURCES
        appearance.cpp
        cells.cpp
        command.h
        evaluator.cpp evaluator.h
        functions.cpp functions.h
        luck.h
        measures.cpp
        offers.cpp
        outcome.h
        placement.cpp placement.h
        rebind.h
        refusaltext.cpp refusaltext.h
        scope.cpp scope.h
        sharedworld.h
        stacking.cpp
        state.cpp state.h
        statepatch.cpp statepatch.h
        statesequence.h
        step.cpp step.h
        world.cpp world.h
        interpreter/actions.cpp interpreter/actions.h
        interpreter/blocks.cpp interpreter/blocks.h
        interpreter/cells.cpp interpreter/cells.h
        interpreter/clock.cpp interpreter/clock.h
        interpreter/instances.cpp interpreter/instances.h
        interpreter/interpreter.cpp interpreter/interpreter.h
        interpreter/inventory.cpp interpreter/inventory.h
        interpreter/layers.cpp interpreter/layers.h
        interpreter/pacing.cpp interpreter/pacing.h
        interpreter/picking.cpp interpreter/picking.h
        interpreter/poses.cpp interpreter/poses.h
        interpreter/sounds.cpp interpreter/sounds.h
        interpreter/speech.cpp interpreter/speech.h
        interpreter/travel.cpp interpreter/travel.h
        interpreter/triggers.cpp interpreter/triggers.h
        interpreter/verbs.cpp interpreter/verbs.h
        interpreter/walks.cpp interpreter/walks.h
        realtime/contacts.h
        realtime/deferredinstances.h
        realtime/playback.cpp realtime/playback.h
        realtime/pointer.cpp realtime/pointer.h
        realtime/realtimepacing.cpp realtime/realtimepacing.h
        realtime/realtimestate.h
        walking/approach.cpp walking/approach.h
        walking/company.cpp walking/company.h
        walking/ground.cpp walking/ground.h
    PUBLIC latchkey::floor latchkey::model
)
