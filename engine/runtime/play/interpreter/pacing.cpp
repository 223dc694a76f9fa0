#include "play/interpreter/pacing.h"

#include "play/interpreter/clock.h"
#include "play/interpreter/interpreter.h"
#include "play/interpreter/sounds.h"
#include "play/realtime/realtimepacing.h"

#include <cmath>

namespace latchkey::interpreter {

std::optional<double> Pacing::secondsUntilDue(const World &world) const
{
    constexpr double tick = 1 / ticksPerSecond;
    const Story &story = world.story();
    const State &state = world.state();
    if (state.destination)
        return tick;
    std::optional<double> soonest;
    const auto consider = [&](double due) { soonest = std::min(due, soonest.value_or(due)); };
    if (story.readsTime)
        consider(std::floor(state.time + tick / 2) + 1);
    for (const State::Pending &pending : state.pending)
        consider(pending.due);
    for (const State::Sound &sound : state.sounds) {
        if (std::isfinite(sound.end))
            consider(sound.end);
    }
    for (const auto &[mark, timer] : state.timers) {
        if (state.reachedLastTurn.contains(mark))
            consider(timer.lastFired + timer.interval);
    }
    return soonest ? std::optional(std::max(*soonest - state.time, tick)) : std::nullopt;
}

void Pacing::wait(Interpreter &game, const command::Wait &wait) const
{
    if (game.story.usesTime)
        resumeUntil(game, game.state.time + wait.seconds);
    endSounds(game);
    game.endTurn();
}

void Pacing::endCommand(Interpreter &game) const
{
    game.endTurn();
}

void Pacing::set(Interpreter &game, ThingId thing, PropertyId property, const Value &value) const
{
    game.setProperty(thing, property, value);
}

const Pacing &pacingOf(const Story &story)
{
    static const Pacing byTurns;
    static const RealTimePacing inRealTime;
    return story.config.realTime ? inRealTime : byTurns;
}

} // namespace latchkey::interpreter
