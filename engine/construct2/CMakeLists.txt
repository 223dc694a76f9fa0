latchkey_library(construct2 TIER game
    SOURCES
        assets.cpp assets.h
        behaviours.cpp behaviours.h
        catalogue.cpp catalogue.h
        census.cpp census.h
        collections.cpp collections.h
        conversion.h
        datum.cpp datum.h
        entries.cpp entries.h
        entrytranslator.cpp entrytranslator.h
        eventreader.cpp eventreader.h
        formula.cpp formula.h
        importer.cpp importer.h
        lettering.cpp lettering.h
        locations.cpp locations.h
        nodes.cpp nodes.h
        objects.cpp objects.h
        placeholders.cpp
        poses.cpp poses.h
        presence.cpp presence.h
        project.h
        projectreader.cpp projectreader.h
        reftable.cpp reftable.h
        settings.cpp settings.h
        sheets.cpp sheets.h
        tr.h
    PUBLIC latchkey::format
    PRIVATE latchkey::media
)
