#pragma once

#include "editor/project/project.h"

#include <QWidget>

class QLabel;

namespace latchkey {
struct Proof;
struct ScenarioResult;
} // namespace latchkey

namespace latchkey::editor {

class Preview;
class ReportList;

/// Runs the story's scenarios and then its proof in the background. A path that the proof finds replays in
/// the preview.
class ChecksPanel : public QWidget
{
    Q_OBJECT

public:
    ChecksPanel(Project &project, Preview &preview, QWidget *parent = nullptr);

    QAction *const run;

signals:
    void started();

private:
    void start();
    void runScenarios(const StoryPtr &story);
    void runProof(const StoryPtr &story);
    void listScenarios(const std::vector<ScenarioResult> &results);
    void listProof(const StoryPtr &story, const Proof &proof);
    void showStatus();

    Project &m_project;
    Preview &m_preview;
    QAction *m_stop;
    QLabel *m_status;
    ReportList *m_list;
    bool m_outdated = false;
    BackgroundJob m_job;
};

} // namespace latchkey::editor
