#pragma once

#include "editor/checks/reportlist.h"
#include "editor/project/project.h"

namespace latchkey {
struct MediaProbes;
}

namespace latchkey::editor {

/// What `check` finds in the unsaved story, worked out in the background after each change.
class ProblemsPanel : public ReportList
{
    Q_OBJECT

public:
    explicit ProblemsPanel(Project &project, QWidget *parent = nullptr);

signals:
    /// Only while the project is current, and about its latest story.
    void found(const std::vector<latchkey::Diagnostic> &problems);
    void chosen(const latchkey::StoryPtr &story, latchkey::Span place);

private:
    void check();
    void list(const std::vector<Diagnostic> &problems);

    Project &m_project;
    std::shared_ptr<MediaProbes> m_probes; ///< Only the job's thread looks into it.
    BackgroundJob m_job;
};

} // namespace latchkey::editor
