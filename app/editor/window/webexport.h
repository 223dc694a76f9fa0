#pragma once

#include "editor/document/backgroundjob.h"
#include "editor/project/project.h"

class QWidget;

namespace latchkey::editor {

/// Asks where to export the story for the web, and does that in the background. Unsaved edits are part of it.
class WebExport
{
public:
    WebExport(Project &project, QWidget &window)
        : m_project(project)
        , m_window(window)
    {}

    void ask();

private:
    void start(const StoryPtr &story, const QString &path);

    Project &m_project;
    QWidget &m_window;
    BackgroundJob m_job;
};

} // namespace latchkey::editor
