#pragma once

#include "editor/preview/recording.h"
#include "editor/project/project.h"
#include "player/playwidget.h"

namespace latchkey::editor {

/// Writes down what is played in the preview as a scenario, with a check for all that happens.
class Recorder : public QObject
{
    Q_OBJECT

public:
    Recorder(Project &project, PlayWidget &player, QWidget *parent);

    /// The game must be at the story's start.
    void begin();
    /// Asks for a name, and writes the file. Tells whether the recording is over.
    bool finish();
    /// Call these two around a reload, which changes the game's state without a command.
    void beforeReload();
    void afterReload();

private:
    void note(const Command &command, const State &before, const Outcome &outcome);
    /// Drops the steps that were taken back to get to \a state.
    void rewindTo(const State &state);
    bool write(const QString &name);

    Project &m_project;
    PlayWidget &m_player;
    std::vector<RecordedTurn> m_turns;
    std::optional<State> m_reached; ///< Set while play is written down.
};

} // namespace latchkey::editor
