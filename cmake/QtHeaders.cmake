# The precompiled headers of the tiers that use Qt.

set(LATCHKEY_CORE_HEADERS
    ${LATCHKEY_STD_HEADERS} <QCoreApplication> <QDir> <QHash> <QJsonArray> <QJsonObject> <QStringList>
    <tl/expected.hpp>)
set(LATCHKEY_GUI_HEADERS ${LATCHKEY_CORE_HEADERS} <QImage> <QPainter> <QPainterPath>)
set(LATCHKEY_STORY_HEADERS ${LATCHKEY_PLAY_HEADERS} <format/loadedstory.h>)
set(LATCHKEY_WIDGETS_HEADERS
    ${LATCHKEY_GUI_HEADERS} ${LATCHKEY_STORY_HEADERS}
    <QAction> <QApplication> <QBoxLayout> <QDialog> <QGraphicsItem> <QGraphicsView>
    <QKeyEvent> <QLabel> <QTimer> <QToolButton>)

latchkey_precompiled_header(core HEADERS ${LATCHKEY_CORE_HEADERS} LINKS Qt6::Core)
latchkey_precompiled_header(gui HEADERS ${LATCHKEY_GUI_HEADERS} LINKS Qt6::Gui)
latchkey_precompiled_header(format HEADERS ${LATCHKEY_CORE_HEADERS} ${LATCHKEY_STORY_HEADERS} LINKS Qt6::Core)
latchkey_precompiled_header(authoring HEADERS ${LATCHKEY_GUI_HEADERS} ${LATCHKEY_STORY_HEADERS} LINKS Qt6::Gui)
latchkey_precompiled_header(widgets HEADERS ${LATCHKEY_WIDGETS_HEADERS} LINKS Qt6::Widgets)
