#pragma once

#include "model/walking.h"

#include <deque>
#include <span>

namespace latchkey::playthrough {

/// Where a walker is shown, and the corners that still lie ahead of it.
class Trail
{
public:
    /// How fast a walker goes at each `y`.
    struct Pace
    {
        double speed = 1;
        Perspective perspective;
    };

    explicit Trail(Point at = {})
        : m_at(at)
    {}

    [[nodiscard]] Point at() const { return m_at; }
    [[nodiscard]] Point end() const { return m_ahead.empty() ? m_at : m_ahead.back(); }
    [[nodiscard]] bool isWalking() const { return !m_ahead.empty(); }
    /// Nothing on a leg that is too short to turn for.
    [[nodiscard]] std::optional<Direction> heading() const;
    [[nodiscard]] double secondsLeft(const Pace &pace) const;

    /// \a path begins at the end of the trail, or within a pixel of that.
    void extend(std::span<const Point> path);
    void stop() { m_ahead.clear(); }
    /// Returns the seconds for which it has walked, which are fewer if it has arrived.
    double advance(double seconds, const Pace &pace);

private:
    Point m_at;
    std::deque<Point> m_ahead;
};

} // namespace latchkey::playthrough
