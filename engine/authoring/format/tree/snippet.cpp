#include "format/tree/snippet.h"

#include <algorithm>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype longestLine = 100;
constexpr qsizetype longestLead = 60;

QString painted(const QString &text, QStringView style, Colour colour)
{
    return colour == Colour::On ? u"\x1b[%1m%2\x1b[0m"_s.arg(style, text) : text;
}

/// A terminal's tab stops would not move with the margin.
QString visible(QStringView text)
{
    return printable(text.toString()).replace(u'\t', u"    "_s);
}

/// How many columns of a terminal \a text fills.
qsizetype widthOf(const QString &text)
{
    constexpr auto wideRanges = std::to_array<std::pair<char32_t, char32_t>>({
        {0x1100, 0x115F},
        {0x2E80, 0xA4CF},
        {0xAC00, 0xD7A3},
        {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F},
        {0xFF00, 0xFF60},
        {0x1F300, 0x1FAFF},
        {0x20000, 0x3FFFD},
    });
    qsizetype width = 0;
    for (const char32_t character : text.toUcs4()) {
        const QChar::Category category = QChar::category(character);
        const auto holds = [character](auto range) {
            return character >= range.first && character <= range.second;
        };
        if (category != QChar::Mark_NonSpacing && category != QChar::Other_Format)
            width += std::ranges::any_of(wideRanges, holds) ? 2 : 1;
    }
    return width;
}

QString snippet(const Diagnostic &diagnostic, const Source &source, QStringView style, Colour colour)
{
    const QStringView line = source.lineText(diagnostic.line);
    const auto atCharacter = [&](qsizetype offset) {
        offset = std::clamp<qsizetype>(offset, 0, line.size());
        return offset > 0 && offset < line.size() && line[offset].isLowSurrogate() ? offset - 1 : offset;
    };
    const qsizetype begin = atCharacter(diagnostic.column - 1);
    const qsizetype from = line.size() > longestLine ? atCharacter(begin - longestLead) : 0;
    const qsizetype to = atCharacter(from + longestLine);
    const qsizetype end = atCharacter(std::min(begin + diagnostic.span.length(), to));

    const QString lead = (from > 0 ? u"…"_s : QString()) + visible(line.sliced(from, begin - from));
    const QString cause = visible(line.sliced(begin, end - begin));
    const QString tail = visible(line.sliced(end, to - end)) + (to < line.size() ? u"…"_s : QString());
    const QString number = QString::number(diagnostic.line).rightJustified(5);
    const QString caret = u"^"_s.leftJustified(widthOf(cause), u'~');
    return u"\n%1 | %2%3%4\n%5 | %6%7"_s.arg(number, lead, painted(cause, style, colour), tail,
                                             QString(number.size(), u' '), QString(widthOf(lead), u' '),
                                             painted(caret, style, colour));
}

} // namespace

QString withSnippet(const Diagnostic &diagnostic, const Sources &sources, Colour colour)
{
    const QStringView style = diagnostic.severity == Severity::Error ? u"1;31" : u"1;35";
    QString text = u"%1 %2 %3"_s.arg(painted(diagnostic.where() + u':', u"1", colour),
                                     painted(diagnostic.severityName() + u':', style, colour),
                                     printable(diagnostic.message).replace(u'\n', u' '));
    const int file = diagnostic.span.file;
    if (diagnostic.line > 0 && file >= 0 && file < sources.size()
        && sources[file].displayPath() == diagnostic.file)
        text += snippet(diagnostic, sources[file], style, colour);
    for (const QString &note : diagnostic.notes)
        text += u"\n    "_s + printable(note);
    return text;
}

} // namespace latchkey
