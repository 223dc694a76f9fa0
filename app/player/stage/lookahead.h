#pragma once

#include "player/stage/art.h"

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

    /// \a outcome is the game's latest step. One that was a wait counts only if it led elsewhere.
    void follow(const StoryPtr &story, const Outcome &outcome, bool wasWait = false);
    /// Begins again, as for another screen.
    void renew();

private:
    void start();

    Art &m_art;
    StoryPtr m_story;
    Outcome m_outcome;
    bool m_hasHadScreen = false;
    QTimer m_delay;
    std::stop_source m_stop;
    QFuture<void> m_drawing;
};

} // namespace latchkey::player
