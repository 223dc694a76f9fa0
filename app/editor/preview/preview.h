#pragma once

#include "editor/project/project.h"
#include "player/playwidget.h"

class QLabel;

namespace latchkey::editor {

class Recorder;

/// The real player, on the last version of the unsaved story that can be played. A game goes on through
/// edits.
class Preview : public QWidget
{
    Q_OBJECT

public:
    explicit Preview(Project &project, QWidget *parent = nullptr);

    QAction *const playFromStart;
    QAction *const playFromHere;
    QAction *const record;

    [[nodiscard]] PlayWidget &player() const { return *m_player; }
    /// Begins \a story with an empty memory and plays \a commands, which can then be taken back one by one.
    void replay(const StoryPtr &story, std::uint64_t seed, const std::vector<Command> &commands);
    /// Puts the game into \a state. A change to a persistent variable also forgets the game's history.
    void changeState(State state);
    /// Asks about a recording that is not yet saved. Tells whether the window may close.
    bool maybeSaveRecording();

signals:
    void aboutToStart();
    /// A game has begun, and should be seen.
    void started();

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// Tells whether the story could be played.
    bool start(const Address &location);
    /// Begins a game that knows what the earlier ones have stored in m_memory.
    void begin(const StoryPtr &story, std::uint64_t seed, const Address &location);
    void remember(const Memory::Entries &changes);
    void forgetMemory();
    void followProject();
    void setRecording(bool on);

    Project &m_project;
    PlayWidget *m_player;
    QLabel *m_banner;
    Recorder *m_recorder;
    QAction *m_forget;
    std::uint64_t m_seed = 0;
    Address m_start;          ///< The location where the game began. Empty for the story's own start.
    Memory::Entries m_memory; ///< The persistent variables and the story's own saves. Never written to disk.
};

} // namespace latchkey::editor
