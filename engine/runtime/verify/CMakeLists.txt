latchkey_library(verify TIER play
    SOURCES
        budget.cpp budget.h
        doubt.h
        doubttext.cpp doubttext.h
        endings.cpp endings.h
        fairness.cpp fairness.h
        goal.cpp goal.h
        graphs.h
        hint.cpp hint.h
        obstacle.h
        passages.cpp
        proof.cpp proof.h
        puzzles.cpp
        floors/floorplan.cpp floors/floorplan.h
        floors/partition.cpp floors/partition.h
        floors/patches.cpp floors/patches.h
        floors/pieces.cpp floors/pieces.h
        floors/truthtable.cpp floors/truthtable.h
        hits/hitmap.cpp hits/hitmap.h
        hits/looks.cpp hits/looks.h
        hits/mobility.cpp hits/mobility.h
        hits/silhouettes.cpp hits/silhouettes.h
        rules/actions.cpp
        rules/blocks.cpp
        rules/commands.cpp
        rules/deriver.cpp rules/deriver.h
        rules/expressions.cpp
        rules/fairness.cpp
        rules/index.cpp
        rules/rules.cpp rules/rules.h
        rules/stations.cpp
        rules/survey.cpp
        rules/valueclasses.cpp
        rules/walkers.cpp
        rules/whereabouts.cpp
        search/bounds.cpp search/bounds.h
        search/breadthfirst.cpp search/breadthfirst.h
        search/conclusion.cpp
        search/coneofinfluence.cpp search/coneofinfluence.h
        search/footprint.cpp search/footprint.h
        search/fouls.cpp
        search/holders.cpp
        search/idlewalks.cpp search/idlewalks.h
        search/keys.cpp
        search/loss.cpp search/loss.h
        search/mechanism.cpp search/mechanism.h
        search/noveltyheuristic.cpp search/noveltyheuristic.h
        search/obstacles.cpp
        search/region.cpp search/region.h
        search/relaxedreachability.cpp search/relaxedreachability.h
        search/search.cpp search/search.h
        search/spoilers.cpp search/spoilers.h
        search/stubbornset.cpp search/stubbornset.h
        search/wayback.cpp search/wayback.h
    PUBLIC latchkey::scene
)
