#pragma once

#include "editor/document/journal.h"
#include "editor/project/project.h"
#include "player/storywatcher.h"

namespace latchkey::editor {

/// Asks before any work can be lost: when saving, when closing, after a crash, and when another program
/// changes the story.
class UnsavedWorkGuard : public QObject
{
    Q_OBJECT

public:
    UnsavedWorkGuard(Project &project, QWidget *window);

    /// Tells whether all is saved.
    bool save();
    /// Tells whether the window may close.
    bool maybeSave();

private:
    void offerRecovery();
    /// Tells whether every conflict is settled.
    bool followDisk();
    bool askAboutConflict(const QString &path);

    Project &m_project;
    QWidget *m_window;
    Journal m_journal;
    StoryWatcher m_watcher;
    bool m_asking = false;
};

} // namespace latchkey::editor
