#pragma once

#include "player/pages/page.h"
#include "playthrough/view.h"

namespace latchkey::player {

/// How to play with the mouse, a finger and the keys.
class HelpPage : public Page
{
public:
    /// It lists the keys of \a actions.
    HelpPage(const QList<QAction *> &actions, const SharedWorld &game, QWidget *parent);

private:
    /// Each key with its meaning.
    using Keys = QList<std::pair<QString, QString>>;

    void addStoryKeys(const std::vector<View::Key> &keys);
    void addKeys(const Keys &keys);
};

} // namespace latchkey::player
