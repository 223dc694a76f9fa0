#include "playthrough/time/gameclock.h"

#include "play/step.h"

#include <cmath>

namespace latchkey::playthrough {

void GameClock::follow(const World &world)
{
    const std::optional<double> seconds = secondsUntilDue(world.story(), world.state());
    if (!seconds) {
        *this = {};
        return;
    }
    const double dueTime = world.state().time + *seconds;
    if (m_countdown.isRunning() && (m_ticks || dueTime == m_dueTime))
        return;
    m_dueTime = dueTime;
    m_wait = *seconds;
    m_ticks = world.story().config.realTime;
    m_countdown.start(*seconds - std::exchange(m_surplus, 0));
}

std::optional<double> GameClock::advance(double seconds)
{
    const double late = std::max(0.0, seconds - m_countdown.left().value_or(0));
    if (!m_countdown.advance(seconds))
        return std::nullopt;
    if (!m_ticks)
        return m_wait;

    // A machine that falls further behind than this plays slowly, instead of ever more jerkily.
    constexpr double mostTicks = 6;
    const double ticks = std::min(1 + late * ticksPerSecond, mostTicks);
    m_surplus = (ticks - std::floor(ticks)) / ticksPerSecond;
    return std::floor(ticks) / ticksPerSecond;
}

} // namespace latchkey::playthrough
