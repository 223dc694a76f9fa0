#include "play/step.h"

#include "play/interpreter.h"

#include <algorithm>
#include <cmath>

namespace latchkey {

namespace {

template <typename Play>
Outcome attempt(const Story &story, const State &state, StepOptions options, Play play)
{
    Interpreter interpreter(story, state, options);
    try {
        play(interpreter);
        return interpreter.finish();
    } catch (const Refusal &refusal) {
        return {.state = state, .refusal = interpreter.located(refusal)};
    }
}

} // namespace

Outcome begin(const Story &story, const State &initial, StepOptions options)
{
    return attempt(story, initial, options, [](Interpreter &interpreter) { interpreter.begin(); });
}

Outcome step(const Story &story, const State &state, const Command &command, StepOptions options)
{
    if (const std::optional<Refusal> refusal = World(story, state).refusalOf(command))
        return {.state = state, .refusal = refusal};
    return attempt(story, state, options, [&](Interpreter &interpreter) {
        std::visit([&](const auto &given) { interpreter.play(given); }, command);
    });
}

std::optional<double> secondsUntilDue(const Story &story, const State &state)
{
    constexpr double tick = 1 / ticksPerSecond;
    if (state.ended)
        return std::nullopt;
    if (story.config.realTime || state.destination)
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

command::Wait passingTurn(const Story &story)
{
    return {story.usesTime ? 0.0 : 1.0};
}

} // namespace latchkey
