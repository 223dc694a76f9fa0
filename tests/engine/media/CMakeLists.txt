find_package(LibLZMA REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(encoders REQUIRED IMPORTED_TARGET sndfile lcms2 libjpeg)

latchkey_library(mediasupport TIER gui
    SOURCES
        mediasupport.cpp mediasupport.h
        swfbuilder.cpp swfbuilder.h
    PUBLIC latchkey::media
    PRIVATE latchkey::support LibLZMA::LibLZMA ZLIB::ZLIB
)

latchkey_tests(media
    SUITES rasterpictures sounds svgpictures swfcorpus swfdrawing swftimelines
    LINKS latchkey::mediasupport PkgConfig::encoders ZLIB::ZLIB
)
