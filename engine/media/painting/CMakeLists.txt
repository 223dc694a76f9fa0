latchkey_library(painting TIER gui ROOT ${PROJECT_SOURCE_DIR}/engine
    SOURCES
        figure.cpp figure.h
        labels.cpp
        painting.cpp painting.h
        qtgeometry.h
        sharedcache.h
        storypictures.cpp storypictures.h
    PUBLIC latchkey::media latchkey::scene
)
