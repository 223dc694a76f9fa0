latchkey_library(model TIER std
    SOURCES
        action.h
        condition.h
        expression.h
        geometry.cpp geometry.h
        ids.h
        lettercase.cpp lettercase.h
        outline.h
        overloaded.h
        presentation.h
        sketch.cpp sketch.h
        story.cpp story.h
        table.h
        thing.cpp thing.h
        value.cpp value.h
)
