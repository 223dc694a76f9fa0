#pragma once

#include "player/stage/art.h"
#include "playthrough/request.h"

#include <QFuture>
#include <QTimer>
#include <stop_token>

namespace latchkey::player {

/// Draws into \a art what \a outcome is about to show, and then what any next command would show, as far as
/// \a art has room, and until \a stops.
void drawAhead(const Art &art, const Story &story, const Outcome &outcome,
               const std::function<bool()> &stops);

/// Draws ahead on another thread while the player thinks, so that a command has only to copy pixels.
class LookAhead
{
public:
    explicit LookAhead(Art &art);
    ~LookAhead();
    Q_DISABLE_COPY_MOVE(LookAhead)

    void follow(const request::DrawAhead &wanted);
    /// Begins again, as for another screen.
    void renew();

private:
    void start();

    Art &m_art;
    request::DrawAhead m_wanted;
    bool m_hasHadScreen = false;
    QTimer m_delay;
    std::stop_source m_stop;
    QFuture<void> m_drawing;
};

} // namespace latchkey::player
