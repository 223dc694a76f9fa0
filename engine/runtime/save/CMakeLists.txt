latchkey_library(save TIER play
    SOURCES
        format1.cpp format1.h
        indices.h
        likeness.cpp likeness.h
        namematcher.cpp namematcher.h
        outlinematch.cpp outlinematch.h
        portablegame.cpp portablegame.h
        renamings.cpp renamings.h
        restore.cpp restore.h
        savetext.h
        storyidentity.cpp storyidentity.h
        thingkeys.cpp thingkeys.h
        json/field.cpp json/field.h
        json/layout.h
        json/outlinejson.cpp json/outlinejson.h
        json/reader.cpp
        json/writer.cpp
    PUBLIC latchkey::play
)
