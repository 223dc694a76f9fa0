latchkey_library(model TIER model
    SOURCES
        action.h
        answers.cpp answers.h
        bytes.h
        collection.cpp collection.h collectionjson.cpp
        condition.h
        controlflow.cpp controlflow.h
        edition.h
        expression.h
        fields.h
        geometry.cpp geometry.h
        hasaction.h
        ids.h
        keynames.h
        lettercase.cpp lettercase.h
        lettercasetables.h
        maths.cpp maths.h
        message.cpp message.h
        outline.h
        overloaded.h
        presentation.h
        sketch.cpp sketch.h
        sortedset.h
        story.cpp story.h
        storybytes.cpp storybytes.h
        table.h
        thing.cpp thing.h
        value.cpp value.h
        voices.cpp voices.h
        walking.cpp walking.h
)
