#pragma once

#include "player/panels/actionsbox.h"
#include "player/panels/drawer.h"
#include "player/panels/inventorybar.h"
#include "player/panels/keybar.h"
#include "player/panels/messagelog.h"
#include "player/panels/stagepane.h"

#include <QAction>

class QGridLayout;

namespace latchkey::player {

/// The parts of the play screen, laid out in their host.
class Panels
{
public:
    Panels(const Send &send, Art &art, QWidget &host);

    void show(const View &view);
    void showAim(const View::Aim &aim);
    /// Call before showing a view of another story.
    void forgetStory();
    [[nodiscard]] bool showsMarkers() const { return m_hotspots->isChecked(); }

    /// Gives them the look and the places of \a theme, and their words in the current language.
    void dress(const Theme &theme, double textScale);
    /// The faces of the bars, on the host.
    void paintBars(QPainter &painter) const;
    /// Null in the interface with bars.
    [[nodiscard]] Drawer *drawer() const { return m_theme.controls == Interface::Bars ? nullptr : m_drawer; }
    /// As a button in the corner. Its data() is the name of its icon.
    void addTool(QAction *action);

    // In the order of Tab. They borrow from the constructor's arguments, and so must not outlast them.
    const std::unique_ptr<StagePane> stage;
    const std::unique_ptr<KeyBar> keys;
    const std::unique_ptr<InventoryBar> inventory;
    const std::unique_ptr<ActionsBox> actions;
    const std::unique_ptr<MessageLog> log;

private:
    void layOutBars();
    void layOutDrawer();
    void layOutTools();
    void showFoot();

    QWidget &m_host;
    const Art &m_art;
    Theme m_theme;
    QGridLayout *m_grid;
    QWidget *m_foot; ///< Holds the log, and in the interface with bars the tools.
    QWidget *m_tools;
    Button *m_handle; ///< Opens the drawer.
    Drawer *m_drawer;
    QList<Button *> m_toolButtons;
    QAction *m_passTurn;
    QAction *m_hotspots;
    QAction *m_tallLog;
};

} // namespace latchkey::player
