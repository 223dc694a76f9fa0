#pragma once

#include "play/command.h"
#include "play/outcome.h"

namespace latchkey {

class Luck;

namespace limits {
/// Actions, blocks and turns of a loop in one step; in a real-time story, in one tick.
constexpr std::size_t actionsPerStep = 1'000'000;
/// Values that expressions compute in one step, or tick. A text counts once more for each bytesPerValue.
constexpr std::size_t valuesPerStep = 50'000'000;
constexpr std::size_t bytesPerValue = 16;
/// Events, blocks and includes that are running inside each other.
constexpr int runningDepth = 200;
constexpr std::size_t createdInstances = 100'000;
constexpr std::size_t pendingWaits = 100'000;
/// Bytes in one text, and in all that one step says.
constexpr std::size_t textBytes = 1U << 20;
constexpr std::size_t saidBytes = 16U << 20;
constexpr double realTimeWaitSeconds = 3600;
} // namespace limits

constexpr double ticksPerSecond = 60;

/// Where `saveGame` and `loadGame` keep games.
class Checkpoints
{
public:
    virtual ~Checkpoints() = default;

    virtual void save(const std::string &slot, const State &state) = 0;
    [[nodiscard]] virtual std::optional<State> load(const std::string &slot) const = 0;
};

struct StepOptions
{
    bool trace = false;
    bool scenes = false;
    Luck *luck = nullptr;               ///< Without it, the state's own generator decides.
    Checkpoints *checkpoints = nullptr; ///< Without them, `saveGame` and `loadGame` do nothing.
};

/// Opens a game in \a initial: runs every `oncreate`, enters the location, and runs its sheet.
[[nodiscard]] Outcome begin(const Story &story, const State &initial, StepOptions options = {});

/// The state in which a new game of \a story awaits its first command.
[[nodiscard]] State openingOf(const Story &story, std::uint64_t seed = 0);

/// Plays one command to its end. If it is refused, the outcome has \a state and no cues.
[[nodiscard]] Outcome step(const Story &story, const State &state, const Command &command,
                           StepOptions options = {});

/// The `wait` that the window sends next: until a timer fires, a wait resumes or, in a story that reads
/// `time`, the next whole second begins. Nothing if the clock stands still.
[[nodiscard]] std::optional<double> secondsUntilDue(const Story &story, const State &state);

/// The `wait` that lets a turn pass, and no time.
[[nodiscard]] command::Wait passingTurn(const Story &story);

} // namespace latchkey
