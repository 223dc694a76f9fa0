#pragma once

#include "editor/project/project.h"
#include "editor/source/completion.h"

#include <QPlainTextEdit>

class QCompleter;

namespace latchkey::editor {

class Highlighter;
class TextMirror;

/// The text of one file of the story. It counts in the file's offsets.
class SourceEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    SourceEdit(Project &project, const QString &path, QWidget *parent = nullptr);

    [[nodiscard]] const QString &path() const;
    [[nodiscard]] int cursorOffset() const;
    void showRange(int begin, int end);
    void setProblems(std::vector<Diagnostic> problems);

signals:
    /// By the author, in this view.
    void cursorMoved();
    void definitionRequested();

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    [[nodiscard]] QMimeData *createMimeDataFromSelection() const override;

private:
    void placeMargin();
    void markCurrentLine();
    void breakLine();
    void offerCompletions(bool asked);
    void complete(const QString &candidate);

    Project &m_project;
    TextMirror *m_mirror;
    Highlighter *m_highlighter;
    QWidget *m_margin;
    QCompleter *m_completer;
    Completion m_completion;
    bool m_showing = false;
};

} // namespace latchkey::editor
