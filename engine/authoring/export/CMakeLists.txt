pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
find_library(LATCHKEY_LAME mp3lame REQUIRED)

latchkey_library(export TIER authoring
    SOURCES
        computednames.cpp computednames.h
        contents.cpp contents.h
        storypack.cpp storypack.h
        tr.h
        web/mediaplan.cpp web/mediaplan.h
        web/site.cpp web/site.h
        web/sitewriter.cpp web/sitewriter.h
        web/webpicture.cpp web/webpicture.h
        web/websound.cpp web/websound.h
    PUBLIC latchkey::format Qt6::Gui
    PRIVATE latchkey::media latchkey::scenario PkgConfig::webp Qt6::Concurrent ${LATCHKEY_LAME}
)
