#include "format/tree/linebreaks.h"

#include <QRegularExpression>

#include <algorithm>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

/// Matches \a gap between two ideographs or kana, between one of them and a mark that all scripts share, and
/// on either side of full-width punctuation. Korean has spaces.
QRegularExpression withinCjk(QStringView gap)
{
    const QString letter = uR"([\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\x{30FC}])"_s;
    const QString punctuation = uR"([\x{3000}-\x{303F}\x{30FB}\x{FF01}-\x{FF9F}])"_s;
    const QString shared = uR"([\x{2010}-\x{2027}])"_s;
    return QRegularExpression(uR"((?<=%1)%4(?=%1|%3|\$\{|\z)|(?<=%3|\}|\A)%4(?=%1))"
                              uR"(|(?<=%2)%4(?!\p{Hangul})|(?<![ \t\r\n\p{Hangul}])%4(?=%2))"_s.arg(
                                  letter, punctuation, shared, gap));
}

bool mayHoldCjk(const QString &text)
{
    constexpr char16_t firstRadical = 0x2E80;
    return std::ranges::any_of(text, [](QChar character) { return character.unicode() >= firstRadical; });
}

} // namespace

QString joinedLines(QString text)
{
    static const QRegularExpression lineBreak = withinCjk(uR"([ \t]*+[\r\n][ \t\r\n]*+)");
    if (mayHoldCjk(text))
        text.remove(lineBreak);
    return text;
}

QString withoutJoiningSpaces(QString text)
{
    static const QRegularExpression space = withinCjk(u" ");
    if (mayHoldCjk(text))
        text.remove(space);
    return text;
}

} // namespace latchkey
