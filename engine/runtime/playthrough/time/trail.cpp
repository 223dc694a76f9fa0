#include "playthrough/time/trail.h"

#include <algorithm>
#include <limits>

namespace latchkey::playthrough {

std::optional<Direction> Trail::heading() const
{
    constexpr double shortestLeg = 3;
    const auto next = std::ranges::find_if(
        m_ahead, [this](Point corner) { return (corner - m_at).length() >= shortestLeg; });
    return next == m_ahead.end() ? std::nullopt : directionOf(*next - m_at);
}

double Trail::secondsLeft(const Pace &pace) const
{
    return Trail(*this).advance(std::numeric_limits<double>::infinity(), pace);
}

void Trail::extend(std::span<const Point> path)
{
    if (!path.empty())
        m_ahead.insert(m_ahead.end(), path.begin() + 1, path.end());
}

// The speed changes with `y`, so it is taken anew every few pixels.
double Trail::advance(double seconds, const Pace &pace)
{
    constexpr double shortStep = 4;
    constexpr double shareOfALongLeg = 1.0 / 64;
    double walked = 0;
    while (isWalking() && walked < seconds) {
        const Point way = m_ahead.front() - m_at;
        const double speed = pace.speed * pace.perspective.scaleAt(m_at.y);
        const double longest = std::max(shortStep, way.length() * shareOfALongLeg);
        const double left = (seconds - walked) * speed;
        const double step = std::min({way.length(), longest, left});
        walked = step < left ? walked + step / speed : seconds;
        if (const Point next = m_at + way * (step / way.length());
            step < way.length() && (next != m_at || step == left)) {
            m_at = next;
        } else {
            m_at = m_ahead.front();
            m_ahead.pop_front();
        }
    }
    return walked;
}

} // namespace latchkey::playthrough
