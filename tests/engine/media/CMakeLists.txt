find_package(LibLZMA REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)

latchkey_library(mediasupport TIER gui
    SOURCES
        mediasupport.cpp mediasupport.h
        swfbuilder.cpp swfbuilder.h
    PUBLIC latchkey::media
    PRIVATE LibLZMA::LibLZMA ZLIB::ZLIB
)

latchkey_tests(media
    SUITES rasterpictures sounds svgpictures swfcorpus swfdrawing swftimelines
    LINKS latchkey::mediasupport PkgConfig::sndfile
)
