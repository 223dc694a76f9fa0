#pragma once

#include <QString>

namespace latchkey {

/// Whether \a written is \a name, one of the format's own, in any letter case. Those are all in ASCII, and
/// reading a story asks this more often than anything else.
template <typename Name>
[[nodiscard]] bool isSameName(QStringView written, Name name)
{
    const auto lower = [](QChar character) {
        const char16_t code = character.unicode();
        return code >= u'A' && code <= u'Z' ? code + (u'a' - u'A') : code;
    };
    if (written.size() != name.size())
        return false;
    for (qsizetype at = 0; at < name.size(); ++at) {
        if (lower(written[at]) != lower(name[at]))
            return false;
    }
    return true;
}

} // namespace latchkey
