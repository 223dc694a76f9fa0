#pragma once

#include "format/tree/source.h"

#include <QStringList>

#include <set>
#include <vector>

namespace latchkey {

enum class Severity : std::uint8_t { Warning, Error };

struct Diagnostic
{
    Severity severity = Severity::Error;
    QString message;
    QString file; ///< As shown to the user.
    int line = 0; ///< From 1; 0 if the whole file is meant.
    int column = 0;
    Span span;
    QStringList notes; ///< Such as the chain of imports.

    /// "file:line:column", or the file alone.
    [[nodiscard]] QString where() const;
    /// "error" or "warning". Tools parse these, so they are not translated.
    [[nodiscard]] QString severityName() const;
    /// "file:line:column: error: message", safe to print on a terminal.
    [[nodiscard]] QString toString() const;
};

/// Collects what is wrong with some sources. The same finding at the same place counts once.
class Diagnostics
{
public:
    explicit Diagnostics(const Sources &sources)
        : m_sources(sources)
    {}

    void error(Span span, const QString &message, const QStringList &notes = {});
    void warning(Span span, const QString &message, const QStringList &notes = {});
    /// An error about a file that has no Source.
    void fileError(const QString &displayPath, const QString &message);

    [[nodiscard]] int lineOf(Span span) const { return static_cast<int>(m_sources.place(span).line); }

    /// In the order of files and lines.
    [[nodiscard]] std::vector<Diagnostic> take();

private:
    void add(Severity severity, Span span, const QString &message, const QStringList &notes);

    const Sources &m_sources;
    std::vector<Diagnostic> m_found;
    std::set<std::pair<Span, QString>> m_seen;
};

[[nodiscard]] bool hasErrors(const std::vector<Diagnostic> &diagnostics);

/// \a text without the control characters that would steer a terminal, or that XML cannot hold.
/// Line feeds and tabs stay.
[[nodiscard]] QString printable(QString text);

/// \a text on one line and cut to a length that a message can quote.
[[nodiscard]] QString excerpt(QStringView text);

} // namespace latchkey
