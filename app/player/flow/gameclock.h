#pragma once

#include "play/world.h"
#include "player/flow/countdown.h"

#include <QElapsedTimer>

namespace latchkey::player {

/// Says when to send `wait`: when something in the story falls due, and each second if it reads the time.
class GameClock : public QObject
{
    Q_OBJECT

public:
    GameClock();

    /// Call after each command. What was due before keeps the time that it has waited already.
    void follow(const World &world);
    /// Forgets the game that it followed.
    void reset();
    /// The game's time stands still while this is set.
    void setHeld(bool held);

signals:
    void due(double seconds);

private:
    void fire();

    Countdown m_countdown;
    double m_dueTime = 0; ///< By the game's clock.
    double m_seconds = 0;
    bool m_realTime = false;
    bool m_held = false;
    QElapsedTimer m_sinceTick;
    double m_ticksOwed = 0;
};

} // namespace latchkey::player
