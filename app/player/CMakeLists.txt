latchkey_library(player TIER widgets MOC
    SOURCES
        icons.cpp icons.h
        playerwindow.cpp playerwindow.h
        playwidget.cpp playwidget.h
        storywatcher.cpp storywatcher.h
        titles.h
        tr.h
        flow/affordances.cpp flow/affordances.h
        flow/countdown.cpp flow/countdown.h
        flow/gameclock.cpp flow/gameclock.h
        flow/intent.cpp flow/intent.h
        flow/moment.h
        flow/presenter.cpp flow/presenter.h
        flow/rehearsal.cpp flow/rehearsal.h
        flow/verbs.cpp flow/verbs.h
        input/controls.cpp input/controls.h
        input/keyboard.cpp input/keyboard.h
        input/pointer.cpp input/pointer.h
        pages/backdrop.cpp pages/backdrop.h
        pages/card.cpp pages/card.h
        pages/helppage.cpp pages/helppage.h
        pages/page.cpp pages/page.h
        pages/savespage.cpp pages/savespage.h
        pages/settingspage.cpp pages/settingspage.h
        pages/startpage.cpp pages/startpage.h
        panels/actionsbox.cpp panels/actionsbox.h
        panels/choicebox.cpp panels/choicebox.h
        panels/inventorybar.cpp panels/inventorybar.h
        panels/inventoryslot.cpp panels/inventoryslot.h
        panels/messagelog.cpp panels/messagelog.h
        panels/nametag.cpp panels/nametag.h
        panels/panels.cpp panels/panels.h
        panels/speechbubble.cpp panels/speechbubble.h
        panels/stagepane.cpp panels/stagepane.h
        shell/autosave.cpp shell/autosave.h
        shell/autosaver.cpp shell/autosaver.h
        shell/hintguide.cpp shell/hintguide.h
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
        stage/art.cpp stage/art.h
        stage/curtain.cpp stage/curtain.h
        stage/drawingthread.h
        stage/labelitem.cpp stage/labelitem.h
        stage/lookahead.cpp stage/lookahead.h
        stage/pictureitem.cpp stage/pictureitem.h
        stage/raster.cpp stage/raster.h
        stage/spotlayer.cpp stage/spotlayer.h
        stage/stagescene.cpp stage/stagescene.h
        stage/stageview.cpp stage/stageview.h
        widgets/announcer.cpp widgets/announcer.h
        widgets/button.cpp widgets/button.h
        widgets/scrolling.cpp widgets/scrolling.h
        widgets/skin.cpp widgets/skin.h
        widgets/slider.cpp widgets/slider.h
        widgets/thingbutton.h
    PUBLIC latchkey::game Qt6::Widgets
    PRIVATE latchkey::assets Qt6::Concurrent Qt6::Svg
)
