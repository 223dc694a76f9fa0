latchkey_library(model TIER std
    SOURCES
        action.h
        condition.h
        expression.h
        geometry.cpp geometry.h
        ids.h
        lettercase.cpp lettercase.h
        overloaded.h
        presentation.h
        story.cpp story.h
        table.h
        thing.cpp thing.h
        value.cpp value.h
)
