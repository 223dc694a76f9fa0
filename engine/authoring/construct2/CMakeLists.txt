latchkey_library(construct2 TIER authoring
    SOURCES
        assets.cpp assets.h
        catalogue.cpp catalogue.h
        conversion.h
        importer.cpp importer.h
        nodes.cpp nodes.h
        tr.h
        events/actiontable.cpp
        events/conditiontable.cpp
        events/entries.cpp events/entries.h
        events/entrytranslator.cpp events/entrytranslator.h
        events/expressiontable.cpp
        events/formula.cpp events/formula.h
        events/placeholders.cpp
        events/presence.cpp events/presence.h
        events/sheets.cpp events/sheets.h
        events/terms.cpp
        objects/behaviours.cpp objects/behaviours.h
        objects/collections.cpp objects/collections.h
        objects/forms.cpp objects/forms.h
        objects/gamecharacter.cpp objects/gamecharacter.h
        objects/keyboard.cpp objects/keyboard.h
        objects/lettering.cpp objects/lettering.h
        objects/locations.cpp objects/locations.h
        objects/objects.cpp objects/objects.h
        objects/poses.cpp objects/poses.h
        objects/settings.cpp objects/settings.h
        objects/typography.cpp objects/typography.h
        read/census.cpp read/census.h
        read/datum.cpp read/datum.h
        read/eventreader.cpp read/eventreader.h
        read/project.h
        read/projectreader.cpp read/projectreader.h
        read/reftable.cpp read/reftable.h
    PUBLIC latchkey::format
    PRIVATE latchkey::media
)
