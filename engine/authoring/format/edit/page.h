#pragma once

#include "format/edit/edit.h"
#include "format/write/layout.h"

namespace latchkey::edit {

/// A line-based view of one source. It makes replacements with the indentation and the line ends of the text
/// around them.
class Page
{
public:
    Page(const Sources &sources, int file, bool isScript);

    [[nodiscard]] QStringView text() const { return m_text; }
    /// For text at the indentation of the line that \a offset is on.
    [[nodiscard]] Layout layoutAt(int offset) const;
    /// \a span without the white space around it. If it is all white space, an empty span at its start.
    [[nodiscard]] Span core(Span span) const;
    [[nodiscard]] int skipSpaceBack(int offset) const;
    [[nodiscard]] bool beginsLine(int offset) const;

    /// In the \a text of all these, a line feed becomes the file's own line end.
    [[nodiscard]] Replacement replace(Span span, QString text) const;
    [[nodiscard]] Replacement insert(int offset, const QString &text) const;
    /// Adds \a lines below \a offset. If more follows on its line, that goes on below them, at \a margin.
    [[nodiscard]] Replacement addBelow(int offset, const QString &lines, const QString &margin) const;
    /// Adds \a lines above \a offset, and above the comments before it.
    [[nodiscard]] Replacement addAbove(int offset, const QString &lines) const;
    /// With its line if it is alone there, and else with the space before it.
    [[nodiscard]] Replacement remove(Span span) const;

    /// \a span with the comments above and after it, if it has its lines to itself.
    [[nodiscard]] std::optional<Span> withComments(Span span) const;

private:
    [[nodiscard]] int lineStart(int offset) const;
    [[nodiscard]] int lineEnd(int offset) const;
    [[nodiscard]] int nextLine(int offset) const;
    [[nodiscard]] int skipSpace(int offset) const;
    [[nodiscard]] bool isComment(QStringView text) const;
    [[nodiscard]] bool endsLine(int offset) const;
    [[nodiscard]] int firstCommentAbove(int offset) const;

    const Source &m_source;
    QStringView m_text;
    int m_file;
    bool m_isScript;
};

/// \a replacements in order, without those that change nothing. Where two removals meet, each keeps its own
/// part.
[[nodiscard]] Replacements tidied(const Sources &sources, Replacements replacements);

} // namespace latchkey::edit
