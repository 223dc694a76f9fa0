#include "editor/window/unsavedworkguard.h"

#include "editor/window/questions.h"

#include <QScopedValueRollback>
#include <QWidget>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

UnsavedWorkGuard::UnsavedWorkGuard(Project &project, QWidget *window)
    : QObject(window)
    , m_project(project)
    , m_window(window)
    , m_journal(project.document())
{
    m_watcher.watch(project.document().file());
    connect(&m_watcher, &StoryWatcher::changed, this, &UnsavedWorkGuard::followDisk);
    connect(&m_journal, &Journal::failed, &project, &Project::noticePosted);
    QMetaObject::invokeMethod(this, &UnsavedWorkGuard::offerRecovery, Qt::QueuedConnection);
}

void UnsavedWorkGuard::offerRecovery()
{
    for (const Journal::Leftover &leftover : m_journal.leftovers()) {
        QString text =
            tr("The editor ended with unsaved changes to %1.").arg(leftover.texts.keys().join(u", "));
        if (leftover.outdated)
            text +=
                u"\n\n"_s
                + tr("The story has been saved since. Recovering replaces that text; Undo brings it back.");
        const std::optional<int> answer =
            ask(m_window, tr("Unsaved Work"), text, {tr("&Recover"), tr("&Discard")});
        if (answer == 0)
            m_journal.recover(leftover);
        else if (answer == 1)
            Journal::forget(leftover);
    }
}

bool UnsavedWorkGuard::followDisk()
{
    const QStringList conflicts = m_project.followDisk();
    if (m_asking)
        return false;
    const QScopedValueRollback asking(m_asking, true);
    return std::ranges::all_of(conflicts, [this](const QString &path) { return askAboutConflict(path); });
}

bool UnsavedWorkGuard::askAboutConflict(const QString &path)
{
    const std::optional<int> answer =
        ask(m_window, tr("Changed by Another Program"),
            tr("Another program has changed '%1', which has unsaved edits here.\n\n"
               "Whichever version you choose, Undo brings back the other.")
                .arg(path),
            {tr("Keep &Mine"), tr("&Load Theirs")});
    if (answer == 0)
        m_project.document().keepOwnVersion(path);
    else if (answer == 1)
        m_project.document().takeDiskVersion(path);
    return answer.has_value();
}

bool UnsavedWorkGuard::save()
{
    emit m_project.commitRequested();
    if (!followDisk())
        return false;
    const Result<void> saved = m_project.document().save();
    if (!saved)
        showWarning(m_window, tr("Not Saved"), saved.error());
    return saved.has_value();
}

bool UnsavedWorkGuard::maybeSave()
{
    emit m_project.commitRequested();
    if (!m_project.document().isModified())
        return true;
    const std::optional<int> answer =
        ask(m_window, tr("Unsaved Changes"), tr("The story has changes that are not saved."),
            {tr("&Save"), tr("&Discard")});
    if (answer == 1) {
        m_journal.discard();
        m_project.document().discardMoves();
    }
    return answer == 1 || (answer == 0 && save());
}

} // namespace latchkey::editor
