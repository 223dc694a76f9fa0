#pragma once

#include "model/message.h"
#include "play/sharedworld.h"
#include "play/statesequence.h"
#include "play/step.h"
#include "playthrough/history.h"
#include "playthrough/memory.h"

namespace latchkey {

/// Whether only time has passed, a key has come up, or the hero has only walked.
[[nodiscard]] inline bool isRoutine(const Command &command, const Outcome &outcome)
{
    const auto *key = std::get_if<command::Key>(&command);
    return std::holds_alternative<command::Wait>(command) || (key && key->stroke == command::Key::Stroke::Up)
           || (std::holds_alternative<command::Walk>(command) && !outcome.zone);
}

/// A game in progress, with its past.
class Game
{
public:
    /// Begins \a edition, which must be playable; in \a start if that is given.
    explicit Game(EditionPtr edition, std::uint64_t seed = 0, StepOptions options = {}, LocationId start = {},
                  Memory memory = Memory());

    [[nodiscard]] const EditionPtr &edition() const { return m_edition; }
    [[nodiscard]] const Story &story() const { return m_edition->story; }
    [[nodiscard]] const State &state() const { return m_state; }
    [[nodiscard]] World world() const { return {story(), m_state}; }
    /// With a copy of the state.
    [[nodiscard]] SharedWorld share() const { return {m_edition, std::make_shared<const State>(m_state)}; }

    /// What the game's beginning said and did.
    [[nodiscard]] const Outcome &opening() const { return m_opening; }
    /// The state before each command that changed anything.
    [[nodiscard]] const History &history() const { return m_history; }
    /// The history, and then the present state. It borrows the game.
    [[nodiscard]] StateSequence states() const;

    /// What has to be stored of the Memory since the last call.
    [[nodiscard]] Memory::Entries takeMemoryChanges() { return m_memory.takeChanges(); }

    /// A `wait` is no undo step of its own, and neither is a `walk` that sets nothing off.
    Outcome play(const Command &command);
    /// Goes back \a steps; tells whether there were that many.
    bool undo(std::size_t steps = 1);
    /// These can be undone.
    void restart() { restart(m_seed); }
    void restart(std::uint64_t seed);
    void restore(State state);
    /// Like restore(), but also forgets the history, as for a game that is continued from its autosave.
    void resume(State state);

    /// Goes on in an edited or translated version of the story, and tells what did not fit. The history comes
    /// along.
    std::vector<Message> reload(EditionPtr edition);

private:
    /// Plays the opening on a copy of the Memory, and returns that copy.
    Memory open();
    /// \a state of another game or an earlier moment, with the persistent variables as they are now.
    [[nodiscard]] State recalled(State state);
    void advanceTo(State state);

    EditionPtr m_edition;
    std::uint64_t m_seed;
    StepOptions m_options;
    std::string m_startId; ///< Empty for the story's own start.
    Memory m_memory;
    Outcome m_opening;
    std::optional<Memory> m_memoryAfterOpening; ///< Replaces m_memory at a new game's first command.
    State m_state;
    History m_history;
};

} // namespace latchkey
