#include "editor/preview/recorder.h"

#include "editor/project/suggestions.h"
#include "editor/window/questions.h"
#include "media/files/diskfile.h"
#include "scenario/recorder.h"

#include <QInputDialog>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

Recorder::Recorder(Project &project, PlayWidget &player, QWidget *parent)
    : QObject(parent)
    , m_project(project)
    , m_player(player)
{
    connect(&player, &PlayWidget::commandPlayed, this, &Recorder::note);
}

void Recorder::begin()
{
    m_turns.clear();
    m_reached = m_player.game()->state();
}

void Recorder::beforeReload()
{
    rewindTo(m_player.game()->state());
}

void Recorder::afterReload()
{
    if (m_reached)
        m_reached = m_player.game()->state();
}

void Recorder::rewindTo(const State &state)
{
    if (!m_reached || *m_reached == state)
        return;
    const auto step = std::ranges::find(std::views::reverse(m_turns), state, &RecordedTurn::before);
    if (step == m_turns.rend()) {
        m_reached.reset();
        emit m_project.noticePosted(tr("The recording ends here. The game was changed by hand, or a step "
                                       "back left a persistent variable as it was."));
        return;
    }
    m_turns.erase(step.base() - 1, m_turns.end());
    m_reached = state;
}

void Recorder::note(const Command &command, const State &before, const Outcome &outcome)
{
    rewindTo(before);
    if (!m_reached || outcome.refusal)
        return;
    m_turns.push_back({m_player.story(), before, command, outcome.state,
                       recordStep({m_player.game()->story(), before}, command, outcome),
                       std::holds_alternative<command::Walk>(command) && !outcome.zone});
    m_reached = outcome.state;
}

bool Recorder::finish()
{
    rewindTo(m_player.game()->state());
    if (!m_turns.empty()) {
        const QString name = QInputDialog::getText(&m_player, tr("Save the Scenario"), tr("&Name:"),
                                                   QLineEdit::Normal, tr("recorded"));
        const bool isOver = name.isEmpty() ? ask(&m_player, tr("Save the Scenario"),
                                                 tr("The recording is not saved."), {tr("&Discard")})
                                                 .has_value()
                                           : write(name);
        if (!isOver)
            return false;
    }
    m_turns.clear();
    m_reached.reset();
    return true;
}

bool Recorder::write(const QString &name)
{
    const QStringList lines = scenarioOf(m_turns);
    const QString file = freshId(name, {}) + u".scenario"_s;
    const QString path = m_project.document().folder().filePath(file);
    if (QFileInfo::exists(path)
        && !ask(&m_player, tr("Save the Scenario"), tr("'%1' exists already.").arg(file), {tr("&Replace")}))
        return false;
    const Result<void> written = writeFile(path, (lines.join(u'\n') + u'\n').toUtf8());
    if (written && m_project.document().buffers().contains(file))
        m_project.document().takeDiskVersion(file);
    emit m_project.noticePosted(written ? tr("The scenario is in '%1'.").arg(file) : written.error());
    return written.has_value();
}

} // namespace latchkey::editor
