latchkey_library(files TIER core
    SOURCES
        files.cpp files.h
        result.h
    PUBLIC Qt6::Core tl::expected
)
