#pragma once

#include <QTimer>

namespace latchkey::player {

/// A timer that can be held, and then goes on with the time that it had left.
class Countdown : public QObject
{
    Q_OBJECT

public:
    Countdown();

    void start(double seconds);
    void stop();
    void setHeld(bool held);
    [[nodiscard]] bool isRunning() const { return m_left.has_value(); }
    [[nodiscard]] double secondsLeft() const;

signals:
    void elapsed();

private:
    QTimer m_timer;
    std::optional<int> m_left; ///< Milliseconds, when it was last started or held.
    bool m_held = false;
};

/// Whatever a story computes, as an interval that Qt's timers take.
[[nodiscard]] int toMilliseconds(double seconds);

} // namespace latchkey::player
