latchkey_library(editor TIER widgets MOC
    SOURCES
        tr.h
        assets/assetfiles.cpp assets/assetfiles.h
        assets/assetspanel.cpp assets/assetspanel.h
        assets/mediapreviews.cpp assets/mediapreviews.h
        assets/posepreview.cpp assets/posepreview.h
        checks/chartview.cpp checks/chartview.h
        checks/checkspanel.cpp checks/checkspanel.h
        checks/problemspanel.cpp checks/problemspanel.h
        checks/reportlist.cpp checks/reportlist.h
        document/backgroundjob.cpp document/backgroundjob.h
        document/journal.cpp document/journal.h
        document/storydocument.cpp document/storydocument.h
        document/textbuffer.cpp document/textbuffer.h
        document/textchange.cpp document/textchange.h
        outline/elementactions.cpp outline/elementactions.h
        outline/elementchooser.cpp outline/elementchooser.h
        outline/elementtree.cpp outline/elementtree.h
        outline/elementview.cpp outline/elementview.h
        outline/hero.cpp outline/hero.h
        outline/newelement.cpp outline/newelement.h
        outline/poses.cpp outline/poses.h
        preview/gamepanel.cpp preview/gamepanel.h
        preview/preview.cpp preview/preview.h
        preview/recorder.cpp preview/recorder.h
        preview/recording.cpp preview/recording.h
        preview/tracepanel.cpp preview/tracepanel.h
        project/address.cpp project/address.h
        project/arranging.cpp project/arranging.h
        project/captions.cpp project/captions.h
        project/clip.cpp project/clip.h
        project/edits.cpp project/edits.h
        project/field.cpp project/field.h
        project/filekinds.cpp project/filekinds.h
        project/importing.cpp project/importing.h
        project/inserting.cpp
        project/pasting.cpp project/pasting.h
        project/phrasebook.cpp project/phrasebook.h
        project/project.cpp project/project.h
        project/renaming.cpp
        project/starter.cpp project/starter.h
        project/storyloader.cpp project/storyloader.h
        project/suggestions.cpp project/suggestions.h
        properties/effectivevalue.cpp properties/effectivevalue.h
        properties/fields.cpp properties/fields.h
        properties/propertiespanel.cpp properties/propertiespanel.h
        properties/propertyform.cpp properties/propertyform.h
        properties/propertyrow.cpp properties/propertyrow.h
        properties/valueinput.cpp properties/valueinput.h
        scene/aligning.cpp scene/aligning.h
        scene/drawingtools.cpp scene/drawingtools.h
        scene/geometry.cpp scene/geometry.h
        scene/groundpainting.cpp scene/groundpainting.h
        scene/handles.cpp scene/handles.h
        scene/newthings.cpp scene/newthings.h
        scene/overlay.cpp scene/overlay.h
        scene/picking.cpp scene/picking.h
        scene/placingtools.cpp scene/placingtools.h
        scene/scenemodel.cpp scene/scenemodel.h
        scene/scenepainting.cpp scene/scenepainting.h
        scene/scenepanel.cpp scene/scenepanel.h
        scene/scenetool.h
        scene/sceneview.cpp scene/sceneview.h
        scene/selecttool.cpp scene/selecttool.h
        scene/snapping.cpp scene/snapping.h
        scene/thingmarker.cpp scene/thingmarker.h
        scene/walktool.cpp scene/walktool.h
        script/screenplay.cpp script/screenplay.h
        script/scriptdelegate.cpp script/scriptdelegate.h
        script/scriptmodel.cpp script/scriptmodel.h
        script/scriptpanel.cpp script/scriptpanel.h
        script/scriptview.cpp script/scriptview.h
        script/speecheditor.cpp script/speecheditor.h
        search/searchpanel.cpp search/searchpanel.h
        search/textsearch.cpp search/textsearch.h
        source/completion.cpp source/completion.h
        source/highlighter.cpp source/highlighter.h
        source/linenumbers.cpp source/linenumbers.h
        source/sourceedit.cpp source/sourceedit.h
        source/sourcepanel.cpp source/sourcepanel.h
        source/syntax.cpp source/syntax.h
        source/textmirror.cpp source/textmirror.h
        window/controls.cpp window/controls.h
        window/editorwindow.cpp window/editorwindow.h
        window/manual.cpp window/manual.h
        window/noticebubble.cpp window/noticebubble.h
        window/questions.cpp window/questions.h
        window/shipping.cpp window/shipping.h
        window/storychoice.cpp window/storychoice.h
        window/translationspanel.cpp window/translationspanel.h
        window/unsavedworkguard.cpp window/unsavedworkguard.h
        window/workspace.cpp window/workspace.h
    PUBLIC latchkey::export latchkey::reports latchkey::player Qt6::Widgets
    PRIVATE latchkey::lint latchkey::verify Qt6::Svg
)

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE starter_files CONFIGURE_DEPENDS ${assets}/starter/* ${assets}/walkingstarter/*)
qt_add_resources(latchkey_editor starters PREFIX / BASE ${assets} FILES ${starter_files})

set(docs ${PROJECT_SOURCE_DIR}/docs)
file(GLOB manual_files CONFIGURE_DEPENDS ${docs}/*.md ${docs}/images/*.png)
qt_add_resources(latchkey_editor manual PREFIX /manual BASE ${docs} FILES ${manual_files})
