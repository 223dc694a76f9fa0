#pragma once

#include "editor/document/backgroundjob.h"
#include "editor/project/project.h"
#include "export/web/site.h"

class QWidget;

namespace latchkey::editor {

/// Asks where to write the story for its players, and does that in the background. Unsaved edits are part of
/// it.
class Shipping
{
public:
    Shipping(Project &project, QWidget &window)
        : m_project(project)
        , m_window(window)
    {}

    void askAndPack();
    void askAndExport();

private:
    /// Writes the result, and returns the warnings.
    using Writer = std::function<Result<QStringList>(const StoryContents &, const ExportProgress &)>;

    /// Shows a warning and returns null if the story has errors.
    [[nodiscard]] StoryPtr storyWithoutErrors(const QString &title);
    /// Tells \a success once \a write has done its work.
    void start(const QString &title, const StoryPtr &story, const QString &success, const Writer &write);

    Project &m_project;
    QWidget &m_window;
    BackgroundJob m_job;
};

} // namespace latchkey::editor
