latchkey_library(floor TIER model
    SOURCES
        footholds.cpp footholds.h
        pathfinder.cpp pathfinder.h
        polygons.cpp polygons.h
        predicates.cpp predicates.h
        trapezoids.cpp trapezoids.h
        visibility.cpp visibility.h
        walkarea.cpp walkarea.h
    PUBLIC latchkey::model
)
