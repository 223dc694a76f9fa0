latchkey_library(playthrough TIER play
    SOURCES
        autosaveschedule.cpp autosaveschedule.h
        composer.cpp composer.h
        game.cpp game.h
        history.cpp history.h
        input.h
        memory.cpp memory.h
        playthrough.cpp playthrough.h
        playthroughinput.cpp
        playthroughwalks.cpp
        rehearsal.cpp rehearsal.h
        request.h
        transcript.cpp transcript.h
        view.h
        viewparts.cpp viewparts.h
        controls/affordances.cpp controls/affordances.h
        controls/controls.cpp controls/controls.h
        controls/errand.cpp controls/errand.h
        controls/gestures.cpp controls/gestures.h
        controls/intent.cpp controls/intent.h
        controls/verbs.cpp controls/verbs.h
        hints/adviser.cpp hints/adviser.h
        hints/hintsteps.cpp hints/hintsteps.h
        time/animator.cpp time/animator.h
        time/camera.cpp time/camera.h
        time/clip.cpp time/clip.h
        time/countdown.h
        time/crowd.cpp time/crowd.h
        time/curtain.cpp time/curtain.h
        time/easing.h
        time/gameclock.cpp time/gameclock.h
        time/poseclock.h
        time/presenter.cpp time/presenter.h
        time/reading.h
        time/trail.cpp time/trail.h
    PUBLIC latchkey::save latchkey::verify
)
