#pragma once

#include "play/world.h"
#include "playthrough/time/countdown.h"

namespace latchkey::playthrough {

/// Says when to play a `wait`: when something in the story falls due, and each second if it reads the time.
class GameClock
{
public:
    /// Call after each command. What was due before keeps the time that it has waited already.
    void follow(const World &world);

    /// Gives the length of the `wait` that is due now, if any. The clock then rests until follow().
    [[nodiscard]] std::optional<double> advance(double seconds);
    [[nodiscard]] Delay delay() const { return m_countdown.left(); }

private:
    Countdown m_countdown;
    double m_dueTime = 0; ///< By the game's clock.
    double m_wait = 0;
    bool m_ticks = false;
    double m_surplus = 0; ///< The seconds that have passed of the next tick.
};

} // namespace latchkey::playthrough
