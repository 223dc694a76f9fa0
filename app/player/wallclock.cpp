#include "player/wallclock.h"

#include <algorithm>
#include <cmath>

namespace latchkey::player {

WallClock::WallClock()
{
    m_stopwatch.start();
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { emit due(takeSeconds(std::nullopt).value_or(0)); });
}

void WallClock::stop()
{
    m_stopwatch.invalidate();
    m_timer.stop();
}

double WallClock::unspent() const
{
    return m_carried
           + std::chrono::duration<double>(std::chrono::nanoseconds(m_stopwatch.nsecsElapsed())).count();
}

std::optional<double> WallClock::takeSeconds(std::optional<double> limit)
{
    constexpr double margin = 1e-6;
    // More would come off a line that is only about to begin.
    constexpr double mostCarried = 0.1;
    if (!m_stopwatch.isValid())
        return std::nullopt;

    const double passed = unspent();
    const double taken = limit ? std::min(passed, *limit - margin) : passed;
    m_stopwatch.start();
    m_carried = std::min(passed - std::max(taken, 0.0), mostCarried);
    return taken > 0 ? std::optional(taken) : std::nullopt;
}

void WallClock::wakeAfter(std::optional<double> seconds)
{
    constexpr double longest = 2e9;
    if (seconds && m_stopwatch.isValid())
        m_timer.start(static_cast<int>(std::clamp(std::ceil((*seconds - unspent()) * 1000), 0.0, longest)));
    else
        m_timer.stop();
}

} // namespace latchkey::player
