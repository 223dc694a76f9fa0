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
        storytriggers.h
        table.h
        thing.cpp thing.h
        value.cpp value.h
        voices.cpp voices.h
        walking.cpp walking.h
)

# Its own CMake package is for the host's pointer size, and so would not do for WebAssembly.
find_path(LATCHKEY_DRAGONBOX dragonbox/dragonbox.h PATHS /usr/include PATH_SUFFIXES dragonbox-1.1.3 REQUIRED)
target_include_directories(latchkey_model SYSTEM PRIVATE ${LATCHKEY_DRAGONBOX})
