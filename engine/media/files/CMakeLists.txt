pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

latchkey_library(files TIER core ROOT ${PROJECT_SOURCE_DIR}/engine
    SOURCES
        cutout.cpp cutout.h
        diskfile.cpp diskfile.h
        filelimits.h
        files.cpp files.h
        folderfiles.cpp folderfiles.h
        fontfile.cpp fontfile.h
        listing.h
        memoryfiles.cpp memoryfiles.h
        names.cpp names.h
        packfiles.cpp packfiles.h
        packwriter.cpp
        pathindex.cpp pathindex.h
        result.h
        tr.h
    PUBLIC Qt6::Core tl::expected
    PRIVATE PkgConfig::libzip
)
