find_package(ZLIB REQUIRED)
find_package(LibLZMA REQUIRED)
pkg_check_modules(audio REQUIRED IMPORTED_TARGET sndfile libmpg123)

latchkey_library(media TIER gui
    SOURCES
        drawingwork.cpp drawingwork.h
        format.cpp format.h
        inflate.cpp inflate.h
        loadpicture.cpp
        medialimits.cpp medialimits.h
        mp3.cpp mp3.h
        picture.cpp picture.h
        rasterpicture.cpp rasterpicture.h
        rasterreader.cpp rasterreader.h
        refusal.h
        sound.cpp sound.h
        soundfile.cpp soundfile.h
        svgcleaner.cpp svgcleaner.h
        svgpicture.cpp svgpicture.h
        svgreferences.cpp svgreferences.h
        tr.h
    PUBLIC latchkey::files Qt6::Gui
    PRIVATE Qt6::Svg ZLIB::ZLIB LibLZMA::LibLZMA PkgConfig::audio
)
