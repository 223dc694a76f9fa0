#include "player/input/storykeys.h"

#include "model/lettercase.h"
#include "player/input/latinkey.h"

#include <QKeyEvent>

namespace latchkey::player {

namespace {

/// As a story writes the Qt::Key \a key. Empty for one that no story can listen for.
std::string spelled(int key)
{
    static const std::map<int, std::string> names{
        {Qt::Key_Space, "space"},    {Qt::Key_Return, "enter"},        {Qt::Key_Enter, "enter"},
        {Qt::Key_Escape, "escape"},  {Qt::Key_Backspace, "backspace"}, {Qt::Key_Delete, "delete"},
        {Qt::Key_Left, "left"},      {Qt::Key_Right, "right"},         {Qt::Key_Up, "up"},
        {Qt::Key_Down, "down"},      {Qt::Key_Home, "home"},           {Qt::Key_End, "end"},
        {Qt::Key_PageUp, "pageup"},  {Qt::Key_PageDown, "pagedown"},   {Qt::Key_Shift, "shift"},
        {Qt::Key_Control, "control"}};
    if (const auto named = names.find(key); named != names.end())
        return named->second;
    // Qt's code for any other key is that of its character, or else lies beyond Unicode.
    const auto character = static_cast<char32_t>(key);
    return character > QChar::LastValidCodePoint ? std::string()
                                                 : lowerCase(QString::fromUcs4(&character, 1).toStdString());
}

} // namespace

void StoryKeys::follow(const View &view)
{
    if (view.canAct)
        m_offered = view.keys;
    else
        m_offered.clear();
}

std::string StoryKeys::nameOf(const QKeyEvent &event) const
{
    Qt::KeyboardModifiers forShortcuts = Qt::AltModifier | Qt::MetaModifier;
    if (event.modifiers() & forShortcuts.setFlag(Qt::ControlModifier, event.key() != Qt::Key_Control))
        return {};
    for (const int key : {event.key(), latinKey(event)}) {
        if (std::string name = spelled(key); std::ranges::count(m_offered, name, &View::Key::name) > 0)
            return name;
    }
    return {};
}

bool StoryKeys::take(QKeyEvent &event, bool mayPress)
{
    // A synthetic event has no scan code.
    const quint32 place =
        event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<quint32>(event.key());
    const bool isHeld = m_held.contains(place);
    if (event.type() == QEvent::KeyRelease) {
        if (isHeld && !event.isAutoRepeat())
            m_send(input::StoryKey{m_held.extract(place).mapped(), false});
        return isHeld;
    }
    const std::string name = mayPress ? nameOf(event) : std::string();
    if (!isHeld && name.empty())
        return false;
    if (event.type() == QEvent::KeyPress && !isHeld && !event.isAutoRepeat()) {
        if (!m_send(input::StoryKey{name}))
            return false;
        m_held[place] = name;
    }
    event.accept();
    return true;
}

void StoryKeys::releaseAll()
{
    for (const auto &[place, name] : std::exchange(m_held, {}))
        m_send(input::StoryKey{name, false});
}

} // namespace latchkey::player
