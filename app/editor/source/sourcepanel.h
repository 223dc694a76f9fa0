#pragma once

#include "editor/project/project.h"

#include <QWidget>

class QComboBox;
class QStackedWidget;

namespace latchkey::editor {

class SourceEdit;

/// The text of the story's files, one at a time. Its cursor and the project's selection follow each other.
class SourcePanel : public QWidget
{
    Q_OBJECT

public:
    explicit SourcePanel(Project &project, QWidget *parent = nullptr);

    QAction *const goToDefinition;
    QAction *const find;
    QAction *const findNext;

    /// Of the project's latest story, which must be current.
    void setProblems(const std::vector<Diagnostic> &problems);

private:
    SourceEdit *open(const QString &path);
    [[nodiscard]] SourceEdit *current() const;
    /// The current file's place among the sources of the project's story, or -1.
    [[nodiscard]] int currentFile() const;
    void listFiles();
    void followSelection();
    void selectAtCursor();
    void jumpToDefinition();
    void search(bool ask);

    Project &m_project;
    QComboBox *m_files;
    QStackedWidget *m_pages;
    QHash<QString, SourceEdit *> m_edits;
    QHash<QString, std::vector<Diagnostic>> m_problems;
    QString m_searched;
    bool m_cursorHasMoved = false;
};

} // namespace latchkey::editor
