latchkey_library(verify TIER play
    SOURCES
        budget.cpp budget.h
        doubt.h
        doubttext.cpp doubttext.h
        endings.cpp endings.h
        evidence.cpp evidence.h
        fairness.cpp fairness.h
        findings.h
        goal.cpp goal.h
        graphs.h
        hint.cpp hint.h
        method.h
        obstacle.h
        passages.cpp
        proof.cpp proof.h
        puzzles.cpp
        replay.cpp replay.h
        solver.cpp solver.h
        blame/fouls.cpp
        blame/holders.cpp
        blame/loss.cpp blame/loss.h
        blame/obstacles.cpp
        floors/disjointsets.cpp floors/disjointsets.h
        floors/floorplan.cpp floors/floorplan.h
        floors/partition.cpp floors/partition.h
        floors/patches.cpp floors/patches.h
        floors/pieces.cpp floors/pieces.h
        floors/truthtable.cpp floors/truthtable.h
        hits/hitmap.cpp hits/hitmap.h
        hits/interval.cpp hits/interval.h
        hits/looks.cpp hits/looks.h
        hits/mobility.cpp hits/mobility.h
        hits/silhouettes.cpp hits/silhouettes.h
        rules/actions.cpp
        rules/blocks.cpp
        rules/commands.cpp
        rules/comparisons.cpp
        rules/deriver.cpp rules/deriver.h
        rules/draws.cpp
        rules/expressions.cpp
        rules/fact.h
        rules/fairness.cpp
        rules/functions.cpp
        rules/index.cpp
        rules/indexing.h
        rules/inputs.cpp
        rules/riders.cpp
        rules/rules.cpp rules/rules.h
        rules/stage.cpp
        rules/stations.cpp
        rules/survey.cpp
        rules/symmetry.cpp
        rules/ticks.cpp
        rules/timing.cpp
        rules/usages.cpp
        rules/valueclasses.cpp rules/valueclasses.h
        rules/walkers.cpp
        rules/whereabouts.cpp
        search/bounds.cpp search/bounds.h
        search/breadthfirst.cpp search/breadthfirst.h
        search/conclusion.cpp
        search/mechanism.cpp search/mechanism.h
        search/noveltyheuristic.cpp search/noveltyheuristic.h
        search/region.cpp search/region.h
        search/search.cpp search/search.h
        search/spoilers.cpp search/spoilers.h
        search/stubbornset.cpp search/stubbornset.h
        search/wayback.cpp search/wayback.h
        space/clock.cpp space/clock.h
        space/coneofinfluence.cpp space/coneofinfluence.h
        space/footprint.cpp space/footprint.h
        space/idlewalks.cpp space/idlewalks.h
        space/keys.cpp space/keys.h
        space/outcomes.cpp space/outcomes.h
        space/path.h
        space/relaxedreachability.cpp space/relaxedreachability.h
        space/successors.cpp space/successors.h
        space/typing.cpp space/typing.h
        symbolic/codebook.cpp symbolic/codebook.h
        symbolic/fold.cpp symbolic/fold.h
        symbolic/forest.cpp symbolic/forest.h
        symbolic/layout.cpp symbolic/layout.h
        symbolic/navigator.cpp symbolic/navigator.h
        symbolic/ordering.cpp
        symbolic/reachability.cpp symbolic/reachability.h
        symbolic/relation.cpp symbolic/relation.h
        symbolic/slicer.cpp symbolic/slicer.h
        symbolic/statespace.cpp symbolic/statespace.h
        symbolic/transplant.cpp symbolic/transplant.h
    PUBLIC latchkey::scene
)
