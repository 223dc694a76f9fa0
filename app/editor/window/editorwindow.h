#pragma once

#include "editor/project/project.h"
#include "editor/window/shipping.h"

#include <QMainWindow>

namespace latchkey::editor {

class Manual;
class UnsavedWorkGuard;
class Workspace;

/// The menus, the title and the closing of the authors' window. Workspace fills it.
class EditorWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// \a project must outlive the window.
    explicit EditorWindow(Project &project);

    /// The story that the author closed this one for, if any.
    [[nodiscard]] const std::optional<StoryFile> &nextStory() const { return m_nextStory; }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addMenus();
    [[nodiscard]] Manual &manual();
    void switchTo(std::optional<StoryFile> story);
    void showTitle();

    Project &m_project;
    Shipping m_shipping{m_project, *this};
    Workspace *m_workspace;
    UnsavedWorkGuard *m_unsavedWork;
    Manual *m_manual = nullptr;
    std::optional<StoryFile> m_nextStory;
};

/// Edits \a story, and each that the author goes on to, until the window is closed.
void runEditor(StoryFile story);

} // namespace latchkey::editor
