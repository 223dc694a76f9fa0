#include "editor/preview/preview.h"

#include "editor/preview/recorder.h"
#include "editor/window/controls.h"

#include <QLabel>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

Preview::Preview(Project &project, QWidget *parent)
    : QWidget(parent)
    , playFromStart(makeAction(this, tr("&Play"), u"play"_s, Qt::Key_F5))
    , playFromHere(makeAction(this, tr("Play from &Here"), u"location"_s, Qt::SHIFT | Qt::Key_F5))
    , record(makeAction(this, tr("&Record a Scenario"), u"record"_s))
    , m_project(project)
    , m_player(new PlayWidget)
    , m_banner(makeLabel())
    , m_recorder(new Recorder(project, *m_player, this))
    , m_forget(makeAction(this, tr("Forget and Restart"), u"delete"_s))
{
    QAction *restart = makeAction(this, tr("Restart"), u"restart"_s);
    QAction *back = makeAction(this, tr("Step Back"), u"undo"_s);
    QAction *sound = makeAction(this, tr("Sound"));
    m_forget->setToolTip(
        tr("Restarts without the persistent variables and the games that the story has saved"));
    m_forget->setEnabled(false);
    record->setCheckable(true);
    sound->setCheckable(true);
    sound->setChecked(true);
    m_banner->setAutoFillBackground(true);
    m_banner->setBackgroundRole(QPalette::ToolTipBase);
    m_banner->setForegroundRole(QPalette::ToolTipText);
    m_player->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    stackVertically(this, {makeToolBar(tr("Preview"), {restart, m_forget, back, record, sound},
                                       Qt::ToolButtonTextBesideIcon),
                           m_banner, m_player});
    setFocusProxy(m_player);

    connect(playFromStart, &QAction::triggered, this, [this] { start({}); });
    connect(playFromHere, &QAction::triggered, this, [this] { start(m_project.location()); });
    connect(record, &QAction::triggered, this, &Preview::setRecording);
    connect(sound, &QAction::toggled, this,
            [this](bool on) { m_player->setVolumes({.overall = on ? 1.0 : 0.0}); });
    connect(restart, &QAction::triggered, this, [this] {
        if (m_player->game())
            m_player->restart();
    });
    connect(back, &QAction::triggered, this, [this] {
        if (m_player->game())
            m_player->undo();
    });
    connect(m_forget, &QAction::triggered, this, [this] {
        forgetMemory();
        start(Address(m_start));
    });
    connect(m_player, &PlayWidget::rememberWanted, this,
            [this](const request::Remember &request) { remember(request.entries); });
    connect(&project, &Project::loaded, this, &Preview::followProject);
}

bool Preview::start(const Address &location)
{
    emit m_project.commitRequested();
    m_project.loadNow();
    const StoryPtr story = m_project.playable();
    if (!story) {
        emit m_project.noticePosted(tr("The story cannot be played yet; see Problems."));
        return false;
    }
    emit aboutToStart();
    begin(story, 0, location);
    emit started();
    return true;
}

void Preview::begin(const StoryPtr &story, std::uint64_t seed, const Address &location)
{
    m_player->flushAutosave();
    m_seed = seed;
    m_start = location;
    m_player->start(story, seed, story->names.locations.value(locationIdOf(location)).id, m_memory);
}

void Preview::remember(const Memory::Entries &changes)
{
    for (const auto &[key, text] : changes)
        m_memory[key] = text;
    m_forget->setEnabled(!m_memory.empty());
}

void Preview::forgetMemory()
{
    // The running game may still hold changes, which must not come in afterwards.
    m_player->flushAutosave();
    m_memory.clear();
    m_forget->setEnabled(false);
}

// A running game puts its own persistent values back into any state that it is given, so only a new game can
// take other ones.
void Preview::changeState(State state)
{
    const StoryPtr story = m_player->story();
    const auto persistentChanges = [&](VariableId id) {
        return story->story.variables[id].persistent
               && state.variables[id] != m_player->game()->state().variables[id];
    };
    if (std::ranges::any_of(story->story.variables.ids(), persistentChanges)) {
        m_player->flushAutosave();
        Memory memory(m_memory);
        memory.note({story->story, state});
        remember(memory.takeChanges());
        begin(story, m_seed, Address(m_start));
    }
    m_player->restore(std::move(state));
}

void Preview::replay(const StoryPtr &story, std::uint64_t seed, const std::vector<Command> &commands)
{
    emit aboutToStart();
    forgetMemory();
    begin(story, seed, {});
    for (const Command &command : commands) {
        m_player->skipPresentation();
        m_player->play(command);
    }
    emit started();
    followProject();
}

bool Preview::maybeSaveRecording()
{
    if (record->isChecked())
        record->trigger();
    return !record->isChecked();
}

void Preview::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    followProject();
}

void Preview::followProject()
{
    if (!isVisible())
        return;
    const StoryPtr story = m_project.playable();
    m_banner->setText(story ? tr("The story has an error. This is the last version that could be played.")
                            : tr("The story cannot be played yet; see Problems."));
    m_banner->setVisible(story != m_project.latest());
    if (story && !m_player->game()) {
        begin(story, 0, m_project.location());
    } else if (story && story != m_player->story()) {
        m_recorder->beforeReload();
        const QStringList notes = m_player->reload(story);
        m_recorder->afterReload();
        if (!notes.isEmpty())
            emit m_project.noticePosted(notes.front());
    }
}

void Preview::setRecording(bool on)
{
    if (on) {
        // A scenario runs without the memory of earlier games.
        forgetMemory();
        record->setChecked(start({}));
        if (record->isChecked())
            m_recorder->begin();
    } else {
        record->setChecked(!m_recorder->finish());
    }
    record->setText(record->isChecked() ? tr("Stop &Recording…") : tr("&Record a Scenario"));
    record->setIconText({});
}

} // namespace latchkey::editor
