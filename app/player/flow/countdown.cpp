#include "player/flow/countdown.h"

namespace latchkey::player {

int toMilliseconds(double seconds)
{
    constexpr double longest = 2e9;
    return seconds > 0 ? qRound(std::min(seconds * 1000, longest)) : 0;
}

Countdown::Countdown()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_left.reset();
        emit elapsed();
    });
}

void Countdown::start(double seconds)
{
    m_left = toMilliseconds(seconds);
    if (!m_held)
        m_timer.start(*m_left);
}

void Countdown::stop()
{
    m_timer.stop();
    m_left.reset();
}

void Countdown::setHeld(bool held)
{
    if (std::exchange(m_held, held) == held || !m_left)
        return;
    if (held) {
        m_left = m_timer.remainingTime();
        m_timer.stop();
    } else {
        m_timer.start(*m_left);
    }
}

double Countdown::secondsLeft() const
{
    return (m_timer.isActive() ? m_timer.remainingTime() : m_left.value_or(0)) / 1000.0;
}

} // namespace latchkey::player
