#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <optional>

namespace latchkey::player {

/// Measures the time that passes for a Playthrough, and wakes it.
class WallClock : public QObject
{
    Q_OBJECT

public:
    WallClock();

    /// From now on no time passes, and nothing falls due.
    void stop();

    /// The seconds since time was last given out, but less than \a limit: only the timer lets anything fall
    /// due, so that a series of calls to the game is never interrupted. Nothing if no time is left before the
    /// limit.
    [[nodiscard]] std::optional<double> takeSeconds(std::optional<double> limit);
    /// Counts from when time was last given out. Without \a seconds, it sleeps.
    void wakeAfter(std::optional<double> seconds);

signals:
    void due(double seconds);

private:
    [[nodiscard]] double unspent() const;

    QTimer m_timer;
    QElapsedTimer m_stopwatch;
    double m_carried = 0;
};

} // namespace latchkey::player
