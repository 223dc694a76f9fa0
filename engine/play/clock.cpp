#include "play/interpreter.h"

#include <algorithm>
#include <cmath>

namespace latchkey {

namespace {

/// Sums of tenths or sixtieths fall a hair short of the time that they are meant to reach.
constexpr double tolerance = 1e-9;
/// A timer that is later than this starts afresh instead of catching up.
constexpr double tolerableDelay = 0.04;

double atLeastZero(double seconds)
{
    return seconds > 0 ? seconds : 0;
}

} // namespace

void Interpreter::play(const command::Wait &wait)
{
    if (!m_story.config.realTime) {
        if (m_story.usesTime)
            resumeUntil(m_state.time + wait.seconds);
        endSounds();
        endTurn();
        return;
    }
    if (wait.pointer && m_state.pointer.phase == State::Pointer::Phase::Up)
        m_state.pointer.at = *wait.pointer;
    for (auto ticks = std::lround(wait.seconds * ticksPerSecond); ticks > 0 && !m_state.ended; --ticks)
        tick();
}

void Interpreter::tick()
{
    m_spent = 0;
    m_evaluator.forgetWork();
    m_state.time = (std::round(m_state.time * ticksPerSecond) + 1) / ticksPerSecond;
    resumeUntil(m_state.time);
    advancePoses();
    endSounds();
    endTurn();
    advancePointer();
    releaseDestroyed();
}

// Waits resume in the order in which they fall due. One of no length that begins here is left for the next
// turn.
void Interpreter::resumeUntil(double time)
{
    std::vector<State::Pending> &pending = m_state.pending;
    std::vector<State::Pending> nextTurn;
    while (!pending.empty() && pending.front().due <= time + tolerance) {
        spend(1 + pending.size() / 100);
        State::Pending due = std::move(pending.front());
        pending.erase(pending.begin());
        m_state.time = std::clamp(due.due, m_state.time, time);
        const auto isDueNow = [this](const State::Pending &other) { return other.due <= m_state.time; };
        const auto dueBefore = std::ranges::partition_point(pending, isDueNow) - pending.begin();

        const Mark &mark = m_story.marks[due.mark];
        const Rebind event(m_eventDepth, beginEvent());
        runAs(mark.body, std::move(due.bindings), mark.position);

        const auto dueAfter = std::ranges::partition_point(pending, isDueNow);
        if (dueAfter - pending.begin() > dueBefore) {
            nextTurn.insert(nextTurn.end(), pending.begin() + dueBefore, dueAfter);
            pending.erase(pending.begin() + dueBefore, dueAfter);
        }
    }
    if (!m_state.ended)
        pending.insert(pending.begin(), nextTurn.begin(), nextTurn.end());
    m_state.time = time;
}

Interpreter::Flow Interpreter::perform(const action::Wait &action)
{
    std::vector<State::Pending> &pending = m_state.pending;
    if (pending.size() == limits::pendingWaits)
        throw Refusal{Refusal::Cause::TooManyActions};
    const double due = m_state.time + atLeastZero(m_evaluator.number(action.seconds));
    pending.insert(std::ranges::upper_bound(pending, due, {}, &State::Pending::due),
                   {action.mark, due, m_scope.bindings});
    return Flow::Suspend;
}

bool Interpreter::timerFires(const condition::Every &every)
{
    m_reached.insert(every.mark);
    const auto [entry, isNew] = m_state.timers.try_emplace(every.mark);
    State::Timer &timer = entry->second;
    if (isNew)
        timer.interval = atLeastZero(m_evaluator.number(every.seconds));
    const double due = timer.lastFired + timer.interval;
    if (m_state.time + tolerance < due)
        return false;
    timer = {m_state.time >= due + tolerableDelay ? m_state.time : due,
             atLeastZero(m_evaluator.number(every.seconds))};
    return true;
}

} // namespace latchkey
