#pragma once

#include "editor/source/textmirror.h"
#include "format/tree/diagnostic.h"

#include <QTextLayout>

class QPlainTextEdit;

namespace latchkey::editor {

/// Colours the lines that are on screen, and underlines their problems. QSyntaxHighlighter would go through
/// the whole file at the start and whenever a comment opens, which takes seconds in a large story.
class Highlighter : public QObject
{
    Q_OBJECT

public:
    Highlighter(QPlainTextEdit *edit, const TextMirror &mirror, const StoryDocument &document);

    /// Their spans must fit the text as it is now. They then follow its changes.
    void setProblems(std::vector<Diagnostic> problems);
    [[nodiscard]] QStringList problemsAt(int offset) const;

private:
    using Ranges = QList<QTextLayout::FormatRange>;

    void schedule();
    void highlight();
    /// In the view's positions.
    [[nodiscard]] Ranges rangesBetween(int first, int last) const;

    QPlainTextEdit *m_edit;
    const TextMirror &m_mirror;
    std::vector<Diagnostic> m_problems;
    bool m_scheduled = false;
};

} // namespace latchkey::editor
