#pragma once

#include "format/loadedstory.h"
#include "game/history.h"
#include "play/statesequence.h"
#include "play/step.h"
#include "play/world.h"

#include <QStringList>

namespace latchkey {

/// A game in progress, with its past.
class Game
{
public:
    /// Begins \a story, which must be playable; in \a start if that is given.
    explicit Game(StoryPtr story, std::uint64_t seed = 0, StepOptions options = {}, LocationId start = {});

    [[nodiscard]] const StoryPtr &loaded() const { return m_story; }
    [[nodiscard]] const Story &story() const { return m_story->story; }
    [[nodiscard]] const State &state() const { return m_state; }
    [[nodiscard]] World world() const { return {story(), m_state}; }
    /// What the game's beginning said and did.
    [[nodiscard]] const Outcome &opening() const { return m_opening; }
    /// The state before each command that changed anything.
    [[nodiscard]] const History &history() const { return m_history; }
    /// The history, and then the present state. It borrows the game.
    [[nodiscard]] StateSequence states() const;

    /// A `wait` is no undo step of its own.
    Outcome play(const Command &command);
    /// Goes back \a steps; tells whether there were that many.
    bool undo(std::size_t steps = 1);
    /// Both of these can be undone.
    void restart() { restore(m_opening.state); }
    void restore(State state);
    /// Takes up an earlier sitting's game, which has no past to undo.
    void resume(State state);

    /// Goes on in an edited or translated version of the story, and tells what did not fit.
    /// The history comes along.
    QStringList reload(StoryPtr story);

private:
    void open();

    StoryPtr m_story;
    std::uint64_t m_seed;
    StepOptions m_options;
    QString m_startId; ///< Empty for the story's own start.
    Outcome m_opening;
    State m_state;
    History m_history;
};

} // namespace latchkey
