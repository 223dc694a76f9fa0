#include "player/input/keyboard.h"

#include "player/flow/verbs.h"

#include <QKeyEvent>

namespace latchkey::player {

Keyboard::Keyboard(Intent &intent, Presenter &presenter, ChoiceBox &choices, QWidget &host)
    : m_intent(intent)
    , m_presenter(presenter)
    , m_choices(choices)
    , m_host(host)
{}

ThingButton *Keyboard::focused() const
{
    auto *button = qobject_cast<ThingButton *>(m_host.window()->focusWidget());
    return m_host.isAncestorOf(button) ? button : nullptr;
}

bool Keyboard::press(const QKeyEvent &event)
{
    if (event.isAutoRepeat()
        || (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)))
        return false;
    const int key = event.key();
    if (key >= Qt::Key_1 && key <= Qt::Key_9)
        return m_choices.choose(key - Qt::Key_1);
    switch (key) {
    case Qt::Key_Escape:
        return escape();
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (m_intent.isWaiting())
            m_presenter.advance();
        return true;
    case Qt::Key_I:
        switchBetweenSceneAndInventory();
        return true;
    case Qt::Key_V:
    case Qt::Key_Menu:
        if (const ThingButton *button = focused())
            emit verbsWanted(button->thing(), button->mapToGlobal(button->rect().center()));
        return true;
    default:
        return giveVerb(key);
    }
}

bool Keyboard::escape()
{
    if (m_presenter.holdsUpPlay())
        m_presenter.skip();
    else if (m_intent.verb())
        m_intent.cancel();
    else
        return false;
    return true;
}

bool Keyboard::giveVerb(int key)
{
    const auto common = std::ranges::find(commonVerbs(), key, &CommonVerb::key);
    if (common == commonVerbs().end())
        return false;
    const ThingId thing = focused() ? focused()->thing() : ThingId{};
    if (thing && (common->verb != Verb::useWith || m_intent.item() || m_intent.moment().carries(thing)))
        m_intent.apply(common->verb, thing);
    else
        m_intent.arm(m_intent.verb() == common->verb ? VerbId{} : common->verb);
    return true;
}

void Keyboard::switchBetweenSceneAndInventory()
{
    const bool isInInventory = focused() && m_intent.moment().carries(focused()->thing());
    const QList<ThingButton *> buttons = m_host.findChildren<ThingButton *>();
    const auto other = std::ranges::find_if(buttons, [&](const ThingButton *button) {
        return m_intent.moment().carries(button->thing()) != isInInventory;
    });
    if (other != buttons.end())
        (*other)->setFocus(Qt::ShortcutFocusReason);
}

} // namespace latchkey::player
