latchkey_library(format TIER format
    SOURCES
        aseprite.cpp aseprite.h
        documentreader.cpp documentreader.h
        languages.cpp languages.h
        loadedstory.cpp loadedstory.h
        messagetext.cpp messagetext.h
        savefile.cpp savefile.h
        schema.cpp schema.h
        storyfile.cpp storyfile.h
        tr.h
        actions/actions.h
        actions/cells.cpp
        actions/classic.cpp
        actions/general.cpp
        actions/live.cpp
        actions/puzzles.cpp
        actions/staging.cpp
        actions/walking.cpp
        compile/bodycompiler.cpp compile/bodycompiler.h
        compile/compilation.cpp compile/compilation.h
        compile/compiler.cpp compile/compiler.h
        compile/conditions.cpp
        compile/config.cpp compile/config.h
        compile/expressionlexer.cpp compile/expressionlexer.h
        compile/expressionparser.cpp compile/expressionparser.h
        compile/fingerprints.cpp compile/fingerprints.h
        compile/functiontable.cpp compile/functiontable.h
        compile/lettering.cpp compile/lettering.h
        compile/names.h
        compile/outliner.cpp compile/outliner.h
        compile/poses.cpp compile/poses.h
        compile/prose.cpp
        compile/prototypes.cpp
        compile/resolver.cpp compile/resolver.h
        compile/termbuilder.cpp compile/termbuilder.h
        compile/textplaces.cpp compile/textplaces.h
        compile/theme.cpp compile/theme.h
        compile/thingcompiler.cpp compile/thingcompiler.h
        compile/thingnames.cpp
        compile/translator.h
        compile/valuenames.cpp
        compile/walking.cpp compile/walking.h
        compile/walkingnames.cpp
        edit/edit.cpp edit/edit.h
        edit/mentions.cpp edit/mentions.h
        edit/page.cpp edit/page.h
        edit/rename.cpp
        edit/scriptedits.cpp edit/scriptedits.h
        edit/target.cpp edit/target.h
        edit/xmledits.cpp edit/xmledits.h
        script/draft.cpp script/draft.h
        script/drafter.cpp script/drafter.h
        script/grammar.cpp script/grammar.h
        script/imports.cpp script/imports.h
        script/inheritance.cpp script/inheritance.h
        script/lexer.cpp script/lexer.h
        script/ogreparser.cpp script/ogreparser.h
        script/ogretree.cpp script/ogretree.h
        script/parser.cpp script/parser.h
        script/scriptreader.cpp script/scriptreader.h
        script/statement.cpp script/statement.h
        script/variables.cpp script/variables.h
        translation/catalogue.cpp translation/catalogue.h
        translation/defaultreplies.cpp translation/defaultreplies.h
        translation/dom.cpp translation/dom.h
        translation/occurrences.cpp translation/occurrences.h
        translation/placeholders.cpp translation/placeholders.h
        translation/plurals.cpp translation/plurals.h
        translation/progress.cpp
        translation/renamedtexts.cpp
        translation/rewording.cpp translation/rewording.h
        translation/storytranslation.cpp translation/storytranslation.h
        translation/translatedfiles.cpp translation/translatedfiles.h
        translation/tsfile.cpp translation/tsfile.h
        translation/tsmessage.cpp translation/tsmessage.h
        translation/updating.cpp translation/updating.h
        tree/diagnostic.cpp tree/diagnostic.h
        tree/document.h
        tree/elements/conditions.cpp
        tree/elements/config.cpp
        tree/elements/ground.cpp
        tree/elements/prototypes.cpp
        tree/elements/rows.h
        tree/elements/structure.cpp
        tree/elements/theme.cpp
        tree/linebreaks.cpp tree/linebreaks.h
        tree/node.cpp tree/node.h
        tree/samename.h
        tree/shape.cpp tree/shape.h
        tree/snippet.cpp tree/snippet.h
        tree/source.cpp tree/source.h
        tree/suggester.cpp tree/suggester.h
        tree/vocabulary.cpp tree/vocabulary.h
        tree/xmlerrors.cpp tree/xmlerrors.h
        tree/xmllimits.cpp tree/xmllimits.h
        tree/xmlreader.cpp tree/xmlreader.h
        voice/actorscripts.cpp voice/actorscripts.h
        voice/linelist.cpp voice/linelist.h
        voice/matching.cpp voice/matching.h
        voice/recordings.cpp voice/recordings.h
        voice/survey.cpp voice/survey.h
        voice/utterances.cpp voice/utterances.h
        voice/voiceover.cpp voice/voiceover.h
        voice/wordings.cpp voice/wordings.h
        write/conversion.cpp write/conversion.h
        write/layout.cpp write/layout.h
        write/scriptwriter.cpp write/scriptwriter.h
        write/xmlwriter.cpp write/xmlwriter.h
    PUBLIC latchkey::files latchkey::save
    PRIVATE latchkey::translations Qt6::Xml
)
