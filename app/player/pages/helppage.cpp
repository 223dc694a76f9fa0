#include "player/pages/helppage.h"

#include "format/messagetext.h"
#include "player/tr.h"
#include "player/widgets/skin.h"
#include "playthrough/controls/affordances.h"
#include "playthrough/controls/verbs.h"
#include "playthrough/viewparts.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>

namespace latchkey::player {

using namespace Qt::StringLiterals;

HelpPage::HelpPage(const QList<QAction *> &actions, const SharedWorld &game, QWidget *parent)
    : Page(Form::Sheet, Backdrop(game), parent)
{
    addHeading(Tr::tr("How to play"));
    addText(Tr::tr(
        "Click a thing to act on it, or right-click to look at it. Drag an item from the inventory onto "
        "a thing to use it there. On a touch screen, hold a finger on a thing for its verbs."));

    if (game && game.world().story().config.theme.controls != Interface::Bars)
        addText(Tr::tr("The bag in the corner opens the inventory. So does the mouse at that edge."));

    const bool hasHero = game && game.world().hero();
    if (hasHero) {
        addText(Tr::tr("Click the ground to walk there. Double-click an exit to leave at once, and drag the "
                       "scene to look further."));
    }
    if (game && playthrough::hasThingsToDrag(game.world().story())) {
        addText(
            Tr::tr("Some things of the scene can be dragged. Or take one up with D or from its verbs, and "
                   "then choose where it goes."));
    }

    if (game)
        addStoryKeys(playthrough::keysOf(game.world()));

    const auto spelled = [](const QKeySequence &key) { return key.toString(QKeySequence::NativeText); };
    Keys keys{{spelled(Qt::Key_Tab), Tr::tr("Next thing")},
              {spelled(Qt::Key_Return), Tr::tr("Act, or go on")},
              {spelled(Qt::Key_I), Tr::tr("Scene or inventory")},
              {spelled(Qt::Key_V), Tr::tr("All verbs of a thing")}};
    if (hasHero)
        keys.emplace_back(u"← ↑ ↓ →"_s, Tr::tr("Walk"));
    for (const VerbEntry &verb :
         game ? playthrough::verbsToExplain(game.world().story()) : std::vector<VerbEntry>())
        keys.emplace_back(QChar::fromLatin1(verb.key), translated(verb.label));
    keys.emplace_back(u"1–9"_s, Tr::tr("Choose an answer"));
    keys.emplace_back(spelled(Qt::Key_Escape), Tr::tr("Cancel, skip, or menu"));
    for (const QAction *action : actions)
        keys.emplace_back(spelled(action->shortcut()), action->text());
    addSection(Tr::tr("Keys"));
    addKeys(keys);
    addBackButton();
}

// Those that the story does not explain share one line.
void HelpPage::addStoryKeys(const std::vector<View::Key> &keys)
{
    if (keys.empty())
        return;
    Keys explained;
    QStringList others;
    for (const View::Key &key : keys) {
        if (key.label == key.cap)
            others += translated(key.cap);
        else
            explained.emplace_back(translated(key.cap), translated(key.label));
    }
    addSection(Tr::tr("Keys of the story"));
    addKeys(explained);
    if (!others.isEmpty())
        column().addWidget(makeLabel(others.join(u'\u2003'), font(), QPalette::PlaceholderText));
}

void HelpPage::addKeys(const Keys &keys)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(em(*this, 0.8));
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    column().addLayout(grid);
    const int rows = static_cast<int>(keys.size() + 1) / 2;
    for (int place = 0; const auto &[key, meaning] : keys) {
        grid->addWidget(makeLabel(key, font(), QPalette::PlaceholderText), place % rows, place / rows * 2);
        grid->addWidget(makeLabel(meaning, font(), QPalette::WindowText), place % rows, place / rows * 2 + 1);
        ++place;
    }
}

} // namespace latchkey::player
