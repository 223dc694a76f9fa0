#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>

namespace latchkey::playthrough {

/// How many seconds from now something is due. Nothing means never.
using Delay = std::optional<double>;

/// How often what moves smoothly is drawn.
inline constexpr double frameSeconds = 1.0 / 60;

[[nodiscard]] inline Delay soonest(std::initializer_list<Delay> delays)
{
    Delay first;
    for (const Delay &delay : delays) {
        if (delay && (!first || *delay < *first))
            first = delay;
    }
    return first;
}

/// A timer that its owner advances.
class Countdown
{
public:
    void start(double seconds) { m_left = std::max(0.0, seconds); }
    void stop() { m_left.reset(); }

    [[nodiscard]] bool isRunning() const { return m_left.has_value(); }
    [[nodiscard]] Delay left() const { return m_left; }

    /// Tells whether it has run out just now.
    bool advance(double seconds)
    {
        constexpr double roundingError = 1e-9;
        if (!m_left)
            return false;
        *m_left -= seconds;
        if (*m_left < roundingError)
            stop();
        return !isRunning();
    }

private:
    Delay m_left;
};

} // namespace latchkey::playthrough
