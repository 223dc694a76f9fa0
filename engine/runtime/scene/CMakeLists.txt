latchkey_library(scene TIER play
    SOURCES
        filetable.cpp filetable.h
        frames.cpp frames.h
        glyphs.cpp glyphs.h
        hittest.cpp hittest.h
        mask.cpp mask.h
        panorama.cpp panorama.h
        pictures.h
        posetimeline.cpp posetimeline.h
        scene.cpp scene.h
        sprite.h
        stance.cpp stance.h
    PUBLIC latchkey::play
)
