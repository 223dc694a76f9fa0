latchkey_library(verify TIER play
    SOURCES
        budget.cpp budget.h
        doubt.h
        goal.cpp goal.h
        graphs.h
        hint.cpp hint.h
        obstacle.h
        passages.cpp
        proof.cpp proof.h
        puzzles.cpp
        rules/actions.cpp
        rules/blocks.cpp
        rules/commands.cpp
        rules/deriver.cpp rules/deriver.h
        rules/expressions.cpp
        rules/index.cpp
        rules/rules.cpp rules/rules.h
        rules/survey.cpp
        rules/valueclasses.cpp
        search/bounds.cpp search/bounds.h
        search/conclusion.cpp
        search/curiosity.cpp search/curiosity.h
        search/focus.cpp search/focus.h
        search/footprint.cpp search/footprint.h
        search/keys.cpp
        search/loss.cpp search/loss.h
        search/mechanism.cpp search/mechanism.h
        search/obstacles.cpp
        search/outlook.cpp search/outlook.h
        search/region.cpp search/region.h
        search/search.cpp search/search.h
        search/shortcuts.cpp search/shortcuts.h
        search/wayback.cpp search/wayback.h
    PUBLIC latchkey::play
)
