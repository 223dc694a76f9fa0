#pragma once

#include "play/command.h"
#include "play/statesequence.h"
#include "verify/budget.h"
#include "verify/doubt.h"
#include "verify/hits/hitmap.h"

namespace latchkey {

namespace proving {
struct Rules;
class Solver;
} // namespace proving

struct Hint
{
    enum class Kind : std::uint8_t {
        Next,        ///< `commands` lead towards a win.
        Won,         ///< Nothing is left to do.
        Lost,        ///< The game can no longer be won.
        SwitchedOff, ///< The author has switched hints off.
        Unknown,     ///< See `doubt`.
    };

    Kind kind = Kind::Unknown;
    /// The shortest way to the next irreversible progress, which the last command makes. If that is too far
    /// away to find, this is some way to win. The first command is the hint.
    std::vector<Command> commands;
    /// In a lost game, the position in the history of the last state from which a win was found.
    std::optional<std::size_t> lastWinnable;
    std::optional<Doubt> doubt;
    /// The story does not tell what wins, so the hint heads for the candidate that is furthest from the
    /// start.
    bool isGoalAGuess = false;
};

/// Gives the hints of one story. It keeps what it has proved, so that hints after the first come quickly. It
/// may be used on any thread, but on one at a time. The hit map must outlive it.
class Hinter
{
public:
    explicit Hinter(const HitMap &hits);
    ~Hinter();

    /// Gives a hint for the last state of \a history, which is ordered oldest first and must not be empty. A
    /// player who keeps following the hints wins, if the game's luck allows it. They are fair, and where
    /// possible they lead to a clue before they enter its answer.
    [[nodiscard]] Hint find(const StateSequence &history, const Budget &budget = {});

private:
    const HitMap &m_hits;
    std::unique_ptr<const proving::Rules> m_rules;
    std::unique_ptr<proving::Solver> m_solver;
};

} // namespace latchkey
