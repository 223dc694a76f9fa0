#include "player/input/latinkey.h"

#include <QKeyEvent>

namespace latchkey::player {

int latinKey(const QKeyEvent &event)
{
    // X11 and Wayland both number the keys as XKB does. These are its codes from 10 on, with a space for each
    // key that play has no use for. Qt's codes for these characters are those of ASCII.
    constexpr quint32 firstCode = 10;
    constexpr std::string_view english = "1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM .";
    const quint32 position = event.nativeScanCode() - firstCode;
    if (position >= english.size() || english[position] == ' ')
        return event.key();
    const bool isDigit = QChar::isDigit(english[position]);
    const bool isOfAnotherScript = QChar::script(event.key()) > QChar::Script_Latin;
    return isDigit || isOfAnotherScript ? english[position] : event.key();
}

} // namespace latchkey::player
