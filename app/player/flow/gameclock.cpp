#include "player/flow/gameclock.h"

#include "play/step.h"

#include <cmath>

namespace latchkey::player {

GameClock::GameClock()
{
    connect(&m_countdown, &Countdown::elapsed, this, &GameClock::fire);
    m_sinceTick.start();
}

void GameClock::follow(const World &world)
{
    const std::optional<double> seconds = secondsUntilDue(world.story(), world.state());
    if (!seconds) {
        reset();
        return;
    }
    const double dueTime = world.state().time + *seconds;
    if (m_countdown.isRunning() && dueTime == m_dueTime)
        return;
    m_dueTime = dueTime;
    m_seconds = *seconds;
    m_realTime = world.story().config.realTime;
    const double spent = m_realTime ? m_ticksOwed / ticksPerSecond + m_sinceTick.nsecsElapsed() / 1e9 : 0;
    m_countdown.start(*seconds - spent);
}

void GameClock::reset()
{
    m_countdown.stop();
    m_sinceTick.start();
    m_ticksOwed = 0;
}

void GameClock::setHeld(bool held)
{
    if (std::exchange(m_held, held) != held)
        m_sinceTick.start();
    m_countdown.setHeld(held);
}

void GameClock::fire()
{
    if (!m_realTime) {
        emit due(m_seconds);
        return;
    }
    // A machine that falls further behind than this plays slowly, instead of ever more jerkily.
    constexpr double mostTicks = 6;
    m_ticksOwed = std::min(m_ticksOwed + m_sinceTick.nsecsElapsed() / 1e9 * ticksPerSecond, mostTicks);
    m_sinceTick.start();
    const double ticks = std::max(1.0, std::floor(m_ticksOwed));
    m_ticksOwed -= ticks;
    emit due(ticks / ticksPerSecond);
}

} // namespace latchkey::player
