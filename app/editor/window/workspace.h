#pragma once

#include "editor/outline/elementactions.h"

class QDockWidget;
class QMainWindow;
class QTabWidget;

namespace latchkey::editor {

class ChecksPanel;
class MediaPreviews;
class Preview;
class ScriptPanel;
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
    QAction *const findInStory;
    QAction *const translate;

    /// One for each view, which shows it and gives it the focus.
    [[nodiscard]] const QList<QAction *> &viewActions() const { return m_viewActions; }
    /// Gives the docks their shares of the window's present size.
    void sizeDocks();
    /// Lays the docks out as QMainWindow::saveState() told.
    void restoreDocks(const QByteArray &state);

private:
    void addPages();
    void addDocks();
    void addSearch();
    void showPageOfSelection(const QObject *origin);
    void raiseEditingDocks();
    [[nodiscard]] QDockWidget *dock(const char *name) const;
    QDockWidget *addDock(const char *name, const QString &title, QWidget *content, Qt::DockWidgetArea area,
                         const QKeySequence &keys = {});
    QAction *addViewAction(const QString &title, QWidget *content, const QKeySequence &keys,
                           const std::function<void()> &bringForward);

    Project &m_project;
    QMainWindow &m_window;
    QTabWidget *m_pages;
    MediaPreviews *m_previews;
    QWidget *m_scene = nullptr;
    ScriptPanel *m_script = nullptr;
    QList<QAction *> m_viewActions;
};

} // namespace latchkey::editor
