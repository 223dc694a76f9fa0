#include "play/interpreter/clock.h"

#include "play/interpreter/interpreter.h"

#include <algorithm>

namespace latchkey::interpreter {

namespace {

/// Allows for rounding: sums of tenths or sixtieths can fall just short of the time that they should reach.
constexpr double tolerance = 1e-9;

double atLeastZero(double seconds)
{
    return seconds > 0 ? seconds : 0;
}

} // namespace

void suspend(Interpreter &game, const action::Wait &action)
{
    std::vector<State::Pending> &pending = game.state.pending;
    if (pending.size() == limits::pendingWaits)
        game.scope.refuse(Refusal::Cause::TooManyActions);
    const double due = game.state.time + atLeastZero(game.evaluator.number(action.seconds));
    pending.insert(std::ranges::upper_bound(pending, due, {}, &State::Pending::due),
                   {action.mark, due, game.scope.bindings});
}

// Waits resume in the order in which they fall due. A wait of zero seconds that begins here is left for the
// next turn, so that it cannot loop for ever.
void resumeUntil(Interpreter &game, double time)
{
    std::vector<State::Pending> &pending = game.state.pending;
    std::vector<State::Pending> nextTurn;
    while (!game.isOver() && !pending.empty() && pending.front().due <= time + tolerance) {
        game.spend(1 + pending.size() / 100);
        State::Pending due = std::move(pending.front());
        pending.erase(pending.begin());
        game.state.time = std::clamp(due.due, game.state.time, time);
        const auto isDueNow = [&](const State::Pending &other) { return other.due <= game.state.time; };
        const auto dueBefore = std::ranges::partition_point(pending, isDueNow) - pending.begin();

        const Mark &mark = game.story.marks[due.mark];
        const Rebind event(game.scope.deferred.eventDepth, game.scope.deferred.beginEvent());
        game.runAs(mark.body, std::move(due.bindings), mark.position);

        const auto dueAfter = std::ranges::partition_point(pending, isDueNow);
        if (dueAfter - pending.begin() > dueBefore) {
            nextTurn.insert(nextTurn.end(), pending.begin() + dueBefore, dueAfter);
            pending.erase(pending.begin() + dueBefore, dueAfter);
        }
    }
    if (!game.isOver())
        pending.insert(pending.begin(), nextTurn.begin(), nextTurn.end());
    game.state.time = time;
}

bool timerFires(Interpreter &game, const condition::Every &every)
{
    game.reached.insert(every.mark);
    const auto [entry, isNew] = game.state.timers.try_emplace(every.mark);
    State::Timer &timer = entry->second;
    if (isNew)
        timer.interval = atLeastZero(game.evaluator.number(every.seconds));
    const double due = timer.lastFired + timer.interval;
    if (game.state.time + tolerance < due)
        return false;
    timer = {game.state.time >= due + tolerableDelay ? game.state.time : due,
             atLeastZero(game.evaluator.number(every.seconds))};
    return true;
}

} // namespace latchkey::interpreter
