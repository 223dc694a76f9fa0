#include "editor/checks/checkspanel.h"

#include "editor/checks/reportlist.h"
#include "editor/preview/preview.h"
#include "editor/window/controls.h"
#include "format/messagetext.h"
#include "reports/proving.h"
#include "reports/verdicttext.h"
#include "scenario/scenario.h"

#include <QLabel>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

ChecksPanel::ChecksPanel(Project &project, Preview &preview, QWidget *parent)
    : QWidget(parent)
    , run(makeAction(this, tr("&Test and Prove"), u"prove"_s, Qt::Key_F7))
    , m_project(project)
    , m_preview(preview)
    , m_stop(makeAction(this, tr("Stop"), u"stop"_s))
    , m_status(makeLabel())
    , m_list(new ReportList(tr("Checks")))
{
    stackVertically(this, {makeToolBar(tr("Check Tools"), {run, m_stop}, Qt::ToolButtonTextBesideIcon),
                           m_status, m_list});
    setFocusProxy(m_list);
    connect(run, &QAction::triggered, this, &ChecksPanel::start);
    connect(m_stop, &QAction::triggered, this, [this] {
        m_job.cancel();
        showStatus();
    });
    connect(&project.document(), &StoryDocument::textChanged, this, [this] {
        if (!std::exchange(m_outdated, true))
            showStatus();
    });
    showStatus();
}

void ChecksPanel::start()
{
    emit m_project.commitRequested();
    m_project.loadNow();
    const StoryPtr story = m_project.latest();
    if (!story->isPlayable()) {
        emit m_project.noticePosted(tr("The story cannot be played yet; see Problems."));
        return;
    }
    m_list->clear();
    m_outdated = false;
    runScenarios(story);
    showStatus();
    emit started();
}

void ChecksPanel::runScenarios(const StoryPtr &story)
{
    m_job.start([this, story](const BackgroundJob::IsCancelled &isCancelled) {
        std::vector<ScenarioResult> results;
        for (const QString &path : findScenarios(*story->file.files)) {
            if (!isCancelled())
                results.push_back(runScenario(story, path));
        }
        return [this, story, results = std::move(results)] {
            listScenarios(results);
            runProof(story);
        };
    });
}

void ChecksPanel::runProof(const StoryPtr &story)
{
    m_job.start([this, story](const BackgroundJob::IsCancelled &isCancelled) {
        return [this, story,
                proof = prove(*story, {.budget = {.isCancelled = isCancelled}, .listsEndings = true})] {
            listProof(story, proof);
        };
    });
}

void ChecksPanel::listScenarios(const std::vector<ScenarioResult> &results)
{
    for (const ScenarioResult &result : results) {
        const QString name = QFileInfo(result.path).fileName();
        QTreeWidgetItem *line = result.passed() ? m_list->add(u"check"_s, tr("%1 passes.").arg(name))
                                                : m_list->add(u"error"_s, tr("%1 fails.").arg(name));
        for (const Diagnostic &problem : result.problems) {
            const QString path =
                problem.span.isValid() ? result.sources[problem.span.file].path() : QString();
            m_list->add(
                {}, tr("Line %1: %2").arg(QString::number(problem.line), problem.message),
                [this, path, span = problem.span] { m_project.reveal(path, span); }, line);
        }
    }
}

void ChecksPanel::listProof(const StoryPtr &story, const Proof &proof)
{
    const auto offerReplay = [&](const QString &text, const std::vector<Command> &commands,
                                 std::uint64_t seed, QTreeWidgetItem *line) {
        m_list->add(
            u"play"_s, text, [this, story, commands, seed] { m_preview.replay(story, seed, commands); },
            line);
    };
    const auto explainAt = [&](const QString &text, Place place, QTreeWidgetItem *line) {
        m_list->add(
            {}, text,
            [this, story, place] { m_project.reveal(*story, spanAt(story->document.sources, place)); }, line);
    };
    QTreeWidgetItem *flaw = nullptr;
    if (proof.winnable == false) {
        flaw = m_list->add(u"error"_s, tr("The story cannot be won."));
    } else if (proof.deadEnd == true) {
        flaw = m_list->add(u"error"_s, tr("The story has a dead end."));
        offerReplay(tr("Replay the dead end"), proof.deadEndPath, proof.deadEndSeed, flaw);
    }
    if (flaw && proof.obstacle)
        explainAt(explain(story->story, *proof.obstacle, proof.winnable == true), proof.obstacle->place,
                  flaw);
    if (proof.winnable == true) {
        const QString verdict = proof.deadEnd == false ? tr("The story can be won, and has no dead end.")
                                                       : tr("The story can be won.");
        offerReplay(tr("Replay a way to win"), proof.walkthrough, proof.walkthroughSeed,
                    m_list->add(u"check"_s, verdict));
    }
    if (proof.doubt)
        explainAt(translated(explain(story->story, *proof.doubt)), proof.doubt->place,
                  m_list->add(u"warning"_s, tr("The proof is not complete.")));
    // One ending alone is told of by the verdict.
    if (proof.endings.size() > 1) {
        const bool areReached =
            std::ranges::all_of(proof.endings, [](Reach reach) { return reach == Reach::Fairly; });
        QTreeWidgetItem *line = areReached ? m_list->add(u"check"_s, tr("Every ending can be reached."))
                                           : m_list->add(u"warning"_s, tr("Not every ending was reached."));
        for (const EndingId ending : proof.endings.ids())
            explainAt(explain(story->story, ending, proof.endings[ending]),
                      story->story.endings[ending].place, line);
    }
    showStatus();
}

void ChecksPanel::showStatus()
{
    const bool isBusy = m_job.isBusy();
    const bool isStale = m_outdated && m_list->topLevelItemCount() > 0;
    m_stop->setEnabled(isBusy);
    m_status->setText(isBusy ? tr("Checking…") : tr("The story has changed since."));
    m_status->setVisible(isBusy || isStale);
}

} // namespace latchkey::editor
