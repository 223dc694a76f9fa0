#include "verify/space/clock.h"

#include "play/interpreter/clock.h"
#include "play/step.h"

#include <algorithm>
#include <cmath>

namespace latchkey::proving {

namespace {

bool isAmong(const std::vector<MarkId> &marks, MarkId mark)
{
    return std::ranges::find(marks, mark) != marks.end();
}

std::optional<double> secondsUntilRelevantDue(const ConeOfInfluence &cone, const State &state)
{
    State clock{.reachedLastTurn = state.reachedLastTurn,
                .time = state.time,
                .timers = state.timers,
                .pending = state.pending};
    for (const MarkId mark : cone.timers()) {
        if (const auto interval = cone.rules().timing.intervals.find(mark);
            interval != cone.rules().timing.intervals.end())
            clock.timers.try_emplace(mark, State::Timer{0, interval->second});
    }
    std::erase_if(clock.timers, [&](const auto &timer) { return !isAmong(cone.timers(), timer.first); });
    std::erase_if(clock.pending, [&](const State::Pending &it) { return !isAmong(cone.waits(), it.mark); });
    return secondsUntilDue(cone.rules().story, clock);
}

void addPending(const ConeOfInfluence &cone, const State &state, std::vector<double> &setting)
{
    const auto end = state.pending.end();
    for (auto pending = state.pending.begin(); pending != end; ++pending) {
        const auto repeatsIt = [&](const State::Pending &later) {
            return later.mark == pending->mark && tidySeconds(later.due - pending->due) == 0
                   && later.bindings == pending->bindings;
        };
        if (!isAmong(cone.waits(), pending->mark)
            || (cone.rules().timing.idempotent.contains(pending->mark)
                && std::any_of(pending + 1, end, repeatsIt)))
            continue;
        const Bindings &bindings = pending->bindings;
        setting.insert(setting.end(), {1.0 * pending->mark.value, tidySeconds(pending->due - state.time),
                                       1.0 * bindings.self.value, 1.0 * bindings.used.value,
                                       static_cast<double>(bindings.picks.size())});
        for (const auto &[prototype, picked] : bindings.picks) {
            setting.insert(setting.end(), {1.0 * prototype.value, static_cast<double>(picked.size())});
            for (const ThingId thing : picked)
                setting.push_back(thing.value);
        }
    }
}

} // namespace

// The window lets time pass until the next thing is due. A shorter wait has to be typed, unless a timer that
// does not matter happens to stop the clock there.
std::vector<PossibleWait> waitsIn(const ConeOfInfluence &cone, const State &state)
{
    const Rules &rules = cone.rules();
    if (rules.story.config.realTime) {
        const PossibleWait tick{1 / ticksPerSecond};
        return cone.doubt() ? std::vector{tick, {1}} : std::vector{tick};
    }
    std::vector<PossibleWait> waits{{passingTurn(rules.story).seconds}};
    if (!cone.includes(Fact::clock) && !cone.doubt())
        return waits;
    const std::optional<double> due =
        cone.doubt() ? secondsUntilDue(rules.story, state) : secondsUntilRelevantDue(cone, state);
    if (due)
        waits.push_back({*due});
    if (rules.story.usesTime && (!due || rules.timing.grain < tidySeconds(*due)))
        waits.push_back({rules.timing.grain, rules.fairness.isLenient});
    return waits;
}

std::vector<double> settingOfClock(const ConeOfInfluence &cone, const State &state)
{
    const Rules &rules = cone.rules();
    std::vector<double> setting;
    if (rules.story.readsTime)
        setting.push_back(tidySeconds(std::fmod(tidySeconds(state.time), 1)));
    for (const MarkId mark : cone.timers()) {
        // A timer that has never been tested counts from the beginning of the game.
        const auto timer = state.timers.find(mark);
        const auto interval = rules.timing.intervals.find(mark);
        if (timer == state.timers.end() && interval == rules.timing.intervals.end()) {
            setting.push_back(-1 - tidySeconds(state.time));
            continue;
        }
        const double due =
            timer == state.timers.end() ? interval->second : timer->second.lastFired + timer->second.interval;
        setting.push_back(state.time >= due + interpreter::tolerableDelay ? 0
                                                                          : tidySeconds(due - state.time));
    }
    addPending(cone, state, setting);
    return setting;
}

double tidySeconds(double seconds)
{
    constexpr double perSecond = 1e6;
    return std::round(seconds * perSecond) / perSecond + 0.0;
}

} // namespace latchkey::proving
