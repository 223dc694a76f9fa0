#pragma once

#include "player/panels/actionsbox.h"
#include "player/panels/inventorybar.h"
#include "player/panels/messagelog.h"
#include "player/panels/stagepane.h"

class QGridLayout;

namespace latchkey::player {

/// The parts of the play screen, laid out in their host.
class Panels
{
public:
    Panels(Presenter &presenter, Intent &intent, Art &art, QWidget &host);

    /// Gives them the look and the places of \a theme, and their words in the current language.
    void dress(const Theme &theme, double textScale);
    /// As a button in the corner. Its data() is the name of its icon.
    void addTool(QAction *action);

    // In the order of Tab. They borrow from the constructor's arguments, and so must not outlast them.
    const std::unique_ptr<StagePane> stage;
    const std::unique_ptr<InventoryBar> inventory;
    const std::unique_ptr<ActionsBox> actions;
    const std::unique_ptr<MessageLog> log;
    /// Its button shows only while it is visible.
    QAction *const passTurn;

private:
    QWidget &m_host;
    QGridLayout *m_grid;
    QGridLayout *m_tools;
    QAction *m_hotspots;
    QAction *m_tallLog;
};

} // namespace latchkey::player
