add_subdirectory(files)
add_subdirectory(painting)

find_package(ZLIB REQUIRED)
find_package(LibLZMA REQUIRED)
pkg_check_modules(audio REQUIRED IMPORTED_TARGET sndfile libmpg123 ogg)
pkg_check_modules(pictures REQUIRED IMPORTED_TARGET lcms2 libjpeg libwebpdemux libwebp)
pkg_check_modules(rsvg REQUIRED librsvg-2.0>=2.54)

latchkey_library(media TIER gui
    SOURCES
        cutoutpicture.cpp
        drawingwork.cpp drawingwork.h
        format.cpp format.h
        inflate.cpp inflate.h
        loadpicture.cpp
        medialimits.cpp medialimits.h
        picture.cpp picture.h
        pixels.cpp pixels.h
        refusal.cpp refusal.h
        tr.h
        raster/animatedwebp.cpp raster/animatedwebp.h
        raster/animation.h
        raster/apng.cpp raster/apng.h
        raster/cmykjpeg.cpp raster/cmykjpeg.h
        raster/pngchunk.cpp raster/pngchunk.h
        raster/rasterpicture.cpp raster/rasterpicture.h
        raster/rasterreader.cpp raster/rasterreader.h
        sound/mp3.cpp sound/mp3.h
        sound/sound.cpp sound/sound.h
        sound/soundfile.cpp sound/soundfile.h
        sound/soundstream.h
        svg/addresses.cpp svg/addresses.h
        svg/boundingboxes.cpp svg/boundingboxes.h
        svg/boxpaints.cpp svg/boxpaints.h
        svg/cascade.cpp svg/cascade.h
        svg/copier.cpp svg/copier.h
        svg/css.cpp svg/css.h
        svg/document.cpp svg/document.h
        svg/estimate.cpp svg/estimate.h
        svg/geometry.cpp svg/geometry.h
        svg/ids.h
        svg/inlining.cpp svg/inlining.h
        svg/librsvg.cpp svg/librsvg.h
        svg/linker.cpp svg/linker.h
        svg/loader.cpp svg/loader.h
        svg/page.cpp svg/page.h
        svg/polyfills.cpp svg/polyfills.h
        svg/renderer.cpp svg/renderer.h
        svg/rotatedeffects.cpp svg/rotatedeffects.h
        svg/svgfiles.cpp svg/svgfiles.h
        svg/svgpicture.cpp svg/svgpicture.h
        svg/unsupported.cpp svg/unsupported.h
        swf/actions.cpp swf/actions.h
        swf/adpcm.cpp swf/adpcm.h
        swf/bitmaps.cpp swf/bitmaps.h
        swf/brushes.cpp swf/brushes.h
        swf/colortransform.cpp swf/colortransform.h
        swf/container.cpp swf/container.h
        swf/extent.cpp swf/extent.h
        swf/filtering.cpp swf/filtering.h
        swf/filters.cpp swf/filters.h
        swf/font.cpp swf/font.h
        swf/library.h
        swf/masks.cpp swf/masks.h
        swf/morph.cpp swf/morph.h
        swf/movie.cpp swf/movie.h
        swf/outline.cpp swf/outline.h
        swf/reader.cpp swf/reader.h
        swf/renderer.cpp swf/renderer.h
        swf/scene.cpp swf/scene.h
        swf/shape.cpp swf/shape.h
        swf/styles.cpp swf/styles.h
        swf/survey.cpp swf/survey.h
        swf/swfpicture.cpp swf/swfpicture.h
        swf/swfsound.cpp swf/swfsound.h
        swf/tags.cpp swf/tags.h
        swf/text.cpp swf/text.h
        swf/textfield.cpp swf/textfield.h
        swf/timeline.cpp swf/timeline.h
        swf/timelinereader.cpp swf/timelinereader.h
    PUBLIC latchkey::files Qt6::Gui
    PRIVATE ZLIB::ZLIB LibLZMA::LibLZMA PkgConfig::audio PkgConfig::pictures
)
# Only its headers, since it is loaded on first use.
target_include_directories(latchkey_media SYSTEM PRIVATE ${rsvg_INCLUDE_DIRS})
