latchkey_library(verify TIER play
    SOURCES
        budget.cpp budget.h
        doubt.h
        endings.cpp endings.h
        fairness.cpp fairness.h
        goal.cpp goal.h
        graphs.h
        hint.cpp hint.h
        hits/hitmap.cpp hits/hitmap.h
        hits/looks.cpp hits/looks.h
        hits/mask.cpp hits/mask.h
        hits/mobility.cpp hits/mobility.h
        hits/silhouettes.h
        obstacle.h
        passages.cpp
        proof.cpp proof.h
        puzzles.cpp
        rules/actions.cpp
        rules/blocks.cpp
        rules/commands.cpp
        rules/deriver.cpp rules/deriver.h
        rules/expressions.cpp
        rules/fairness.cpp
        rules/index.cpp
        rules/rules.cpp rules/rules.h
        rules/survey.cpp
        rules/valueclasses.cpp
        search/bounds.cpp search/bounds.h
        search/breadthfirst.cpp search/breadthfirst.h
        search/conclusion.cpp
        search/curiosity.cpp search/curiosity.h
        search/focus.cpp search/focus.h
        search/footprint.cpp search/footprint.h
        search/fouls.cpp
        search/keys.cpp
        search/loss.cpp search/loss.h
        search/mechanism.cpp search/mechanism.h
        search/obstacles.cpp
        search/outlook.cpp search/outlook.h
        search/region.cpp search/region.h
        search/search.cpp search/search.h
        search/shortcuts.cpp search/shortcuts.h
        search/spoilers.cpp search/spoilers.h
        search/wayback.cpp search/wayback.h
    PUBLIC latchkey::play
)
