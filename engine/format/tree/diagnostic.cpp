#include "format/tree/diagnostic.h"

#include <algorithm>

namespace latchkey {

using namespace Qt::StringLiterals;

// Tools parse "error" and "warning", so they are not translated.
QString Diagnostic::toString() const
{
    const QString where =
        line > 0 ? u"%1:%2:%3"_s.arg(file, QString::number(line), QString::number(column)) : file;
    QString text =
        u"%1: %2: %3"_s.arg(where, severity == Severity::Error ? "error"_L1 : "warning"_L1, message);
    text.replace(u'\n', u' ');
    for (const QString &note : notes)
        text += u"\n    "_s + note;
    return printable(text);
}

void Diagnostics::error(Span span, const QString &message, const QStringList &notes)
{
    add(Severity::Error, span, message, notes);
}

void Diagnostics::warning(Span span, const QString &message, const QStringList &notes)
{
    add(Severity::Warning, span, message, notes);
}

void Diagnostics::fileError(const QString &displayPath, const QString &message)
{
    m_found.push_back({.message = message, .file = displayPath});
}

void Diagnostics::add(Severity severity, Span span, const QString &message, const QStringList &notes)
{
    if (!m_seen.emplace(span, message).second)
        return;
    const Place place = m_sources.place(span);
    m_found.push_back({severity, message,
                       m_sources.size() > 0 ? m_sources[place.file].displayPath() : QString(),
                       static_cast<int>(place.line), static_cast<int>(place.column), span, notes});
}

std::vector<Diagnostic> Diagnostics::take()
{
    std::ranges::stable_sort(m_found, {}, &Diagnostic::span);
    m_seen.clear();
    return std::exchange(m_found, {});
}

bool hasErrors(const std::vector<Diagnostic> &diagnostics)
{
    return std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity) != diagnostics.end();
}

QString printable(QString text)
{
    for (QChar &character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t')
            character = QChar::ReplacementCharacter;
    }
    return text;
}

QString excerpt(QStringView text)
{
    constexpr qsizetype longest = 80;
    const QStringView trimmed = text.trimmed();
    return trimmed.left(longest).toString().simplified() + (trimmed.size() > longest ? u"…"_s : QString());
}

} // namespace latchkey
