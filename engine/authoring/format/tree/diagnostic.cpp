#include "format/tree/diagnostic.h"

#include "format/tr.h"

#include <algorithm>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

QStringList importChain(const Sources &sources, Span span)
{
    QStringList chain;
    while (span.isValid()) {
        span = sources.importedAt(span.file);
        if (const Place place = sources.place(span); span.isValid()) {
            chain += Tr::tr("imported from %1:%2:%3")
                         .arg(sources[span.file].displayPath(), QString::number(place.line),
                              QString::number(place.column));
        }
    }
    return chain;
}

constexpr std::size_t mostFindings = 250'000;

} // namespace

QString Diagnostic::where() const
{
    const QString shown = printable(file).replace(u'\n', u' ');
    return line > 0 ? u"%1:%2:%3"_s.arg(shown, QString::number(line), QString::number(column)) : shown;
}

QString Diagnostic::severityName() const
{
    return severity == Severity::Error ? u"error"_s : u"warning"_s;
}

QString Diagnostic::toString() const
{
    QString text = u"%1: %2: %3"_s.arg(where(), severityName(), message).replace(u'\n', u' ');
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
    if (m_found.size() > mostFindings || !m_seen.emplace(span, message).second)
        return;
    const Place place = m_sources.place(span);
    m_found.push_back({severity, message,
                       m_sources.size() > 0 ? m_sources[place.file].displayPath() : QString(),
                       static_cast<int>(place.line), static_cast<int>(place.column), span,
                       notes + importChain(m_sources, span)});
    if (m_found.size() > mostFindings) {
        m_found.back().severity = Severity::Error;
        m_found.back().message =
            Tr::tr("there are more findings than the limit of %1; the rest are left out").arg(mostFindings);
    }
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
    const auto steers = [](QChar character) {
        const char16_t code = character.unicode();
        const bool isControl = code < u' ' || (code > u'~' && code < QChar::Nbsp);
        return (isControl && code != u'\n' && code != u'\t') || character.isNonCharacter();
    };
    if (std::ranges::any_of(std::as_const(text), steers))
        std::ranges::replace_if(text, steers, QChar::ReplacementCharacter);
    // Half a surrogate pair would break off an XML writer.
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}

QString excerpt(QStringView text)
{
    constexpr qsizetype longest = 80;
    const QStringView trimmed = text.trimmed();
    if (trimmed.size() <= longest)
        return trimmed.toString().simplified();
    const qsizetype kept = trimmed[longest].isLowSurrogate() ? longest - 1 : longest;
    return trimmed.first(kept).toString().simplified() + u'…';
}

} // namespace latchkey
