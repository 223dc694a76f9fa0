#pragma once

#include "editor/outline/elementactions.h"

class QDockWidget;
class QMainWindow;
class QTabWidget;

namespace latchkey::editor {

class ChecksPanel;
class Preview;
class SourcePanel;

/// Puts the views of a project into a window, and brings forward the one that is needed.
class Workspace : public QObject
{
    Q_OBJECT

public:
    Workspace(Project &project, QMainWindow &window);

    ElementActions *const elements;
    Preview *const preview;
    SourcePanel *const source;
    ChecksPanel *const checks;

    /// One for each view, which shows it and gives it the focus.
    [[nodiscard]] const QList<QAction *> &viewActions() const { return m_viewActions; }
    /// Lays the docks out as QMainWindow::saveState() told.
    void restoreDocks(const QByteArray &state);

private:
    void addPages();
    void addDocks();
    void raiseEditingDocks();
    QDockWidget *addDock(const char *name, const QString &title, QWidget *content, Qt::DockWidgetArea area);
    void addViewAction(const QString &title, QWidget *content, const std::function<void()> &bringForward);

    Project &m_project;
    QMainWindow &m_window;
    QTabWidget *m_pages;
    QList<QDockWidget *> m_editingDocks;
    QList<QAction *> m_viewActions;
};

} // namespace latchkey::editor
