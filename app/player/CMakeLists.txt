latchkey_library(player TIER widgets MOC
    SOURCES
        hintfinder.cpp hintfinder.h
        icons.cpp icons.h
        playerwindow.cpp playerwindow.h
        playwidget.cpp playwidget.h
        storywatcher.cpp storywatcher.h
        titles.h
        tr.h
        wallclock.cpp wallclock.h
        input/keyboard.cpp input/keyboard.h
        input/latinkey.cpp input/latinkey.h
        input/pointer.cpp input/pointer.h
        input/send.h
        input/storykeys.cpp input/storykeys.h
        pages/backdrop.cpp pages/backdrop.h
        pages/card.cpp pages/card.h
        pages/helppage.cpp pages/helppage.h
        pages/page.cpp pages/page.h
        pages/savespage.cpp pages/savespage.h
        pages/settingspage.cpp pages/settingspage.h
        pages/startpage.cpp pages/startpage.h
        panels/actionsbox.cpp panels/actionsbox.h
        panels/choicebox.cpp panels/choicebox.h
        panels/drawer.cpp panels/drawer.h
        panels/inventorybar.cpp panels/inventorybar.h
        panels/inventoryslot.cpp panels/inventoryslot.h
        panels/keybar.cpp panels/keybar.h
        panels/messagelog.cpp panels/messagelog.h
        panels/nametag.cpp panels/nametag.h
        panels/panels.cpp panels/panels.h
        panels/questionbox.cpp panels/questionbox.h
        panels/speechbubble.cpp panels/speechbubble.h
        panels/stagepane.cpp panels/stagepane.h
        panels/verbcoin.cpp panels/verbcoin.h
        panels/verbmenu.cpp panels/verbmenu.h
        shell/autosave.cpp shell/autosave.h
        shell/autosaver.cpp shell/autosaver.h
        shell/memoryfile.cpp shell/memoryfile.h
        shell/notice.cpp shell/notice.h
        shell/openstory.cpp shell/openstory.h
        shell/savefolder.cpp shell/savefolder.h
        shell/savelocator.cpp shell/savelocator.h
        shell/screens.cpp shell/screens.h
        shell/settings.cpp shell/settings.h
        shell/snapshot.cpp shell/snapshot.h
        sound/mixer.cpp sound/mixer.h
        sound/soundtrack.cpp sound/soundtrack.h
        sound/speaker.cpp sound/speaker.h
        sound/speakerprotocol.h
        sound/volumes.h
        stage/art.cpp stage/art.h
        stage/drawingthread.h
        stage/labelitem.cpp stage/labelitem.h
        stage/lookahead.cpp stage/lookahead.h
        stage/pictureitem.cpp stage/pictureitem.h
        stage/pixelstageitem.cpp stage/pixelstageitem.h
        stage/raster.cpp stage/raster.h
        stage/spotlayer.cpp stage/spotlayer.h
        stage/stagescene.cpp stage/stagescene.h
        stage/stageview.cpp stage/stageview.h
        widgets/announcer.cpp widgets/announcer.h
        widgets/button.cpp widgets/button.h
        widgets/pressable.cpp widgets/pressable.h
        widgets/scrolling.cpp widgets/scrolling.h
        widgets/skin.cpp widgets/skin.h
        widgets/slider.cpp widgets/slider.h
        widgets/themepictures.cpp widgets/themepictures.h
        widgets/thingbutton.h
    PUBLIC latchkey::format latchkey::painting latchkey::playthrough Qt6::Widgets
    PRIVATE latchkey::assets Qt6::Concurrent Qt6::Svg
)
