#include "editor/checks/problemspanel.h"

#include "lint/lint.h"

namespace latchkey::editor {

using namespace Qt::StringLiterals;

ProblemsPanel::ProblemsPanel(Project &project, QWidget *parent)
    : ReportList(tr("Problems"), parent)
    , m_project(project)
    , m_probes(std::make_shared<MediaProbes>())
{
    connect(&project, &Project::mediaChanged, this, [this] { m_probes = std::make_shared<MediaProbes>(); });
    connect(&project, &Project::loaded, this, &ProblemsPanel::check);
    check();
}

void ProblemsPanel::check()
{
    m_job.start([this, story = m_project.latest(), probes = m_probes](const auto &) {
        return [this, problems = lint(*story, *probes)] {
            if (!m_project.isCurrent())
                return;
            list(problems);
            emit found(problems);
        };
    });
}

void ProblemsPanel::list(const std::vector<Diagnostic> &problems)
{
    constexpr qsizetype most = 100;
    std::vector<const Diagnostic *> sorted;
    sorted.reserve(problems.size());
    for (const Diagnostic &problem : problems)
        sorted.push_back(&problem);
    std::ranges::stable_sort(sorted, std::greater(), &Diagnostic::severity);

    clear();
    const StoryPtr story = m_project.latest();
    for (const Diagnostic *problem : sorted | std::views::take(most)) {
        const QString file = QFileInfo(problem->file).fileName();
        const QString where = problem->line > 0 ? u"%1:%2"_s.arg(file, QString::number(problem->line)) : file;
        QTreeWidgetItem *line = add(problem->severityName(), u"%1: %2"_s.arg(where, problem->message),
                                    [this, story, span = problem->span] { emit chosen(story, span); });
        line->setData(0, Qt::AccessibleDescriptionRole, problem->severityName());
        for (const QString &note : problem->notes)
            add({}, note, {}, line);
    }
    if (problems.empty())
        add(u"check"_s, tr("No problems."));
    else if (std::ssize(problems) > most)
        add({}, tr("%1 more; 'latchkey check' lists them all.").arg(std::ssize(problems) - most));
}

} // namespace latchkey::editor
