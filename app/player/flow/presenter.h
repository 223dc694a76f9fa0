#pragma once

#include "player/flow/countdown.h"
#include "player/flow/moment.h"

#include <deque>

namespace latchkey::player {

/// Hands out the cues of finished steps one by one, each for as long as it takes.
class Presenter : public QObject
{
    Q_OBJECT

public:
    /// Whether the player has to wait for a step's cues. A cut-scene or a spoken line always holds up play.
    enum class Manner : std::uint8_t { Foreground, Background };

    Presenter();

    [[nodiscard]] const Moment &moment() const { return m_moment; }
    [[nodiscard]] bool isBusy() const { return !m_beats.empty(); }
    [[nodiscard]] bool holdsUpPlay() const;
    [[nodiscard]] bool isInCutscene() const { return m_cutsceneDepth > 0; }

    /// Forgets all that is pending. open() must follow.
    void dropAll();
    /// Turns to another game, or another state. What \a opening leads to is not seen before its cues are.
    void open(StoryPtr story, const Outcome &opening);
    /// After what is pending.
    void present(const Outcome &outcome, Manner manner);

    /// Ends the line, picture or pause that is showing.
    void advance();
    /// To the end of the cut-scene, if one is showing; otherwise as skipAll().
    void skip();
    void skipAll();

    /// The line that is showing stays at least this much longer.
    void prolongLine(double seconds);
    void setHeld(bool held) { m_countdown.setHeld(held); }

signals:
    void momentChanged();
    /// For every cue, also those that are skipped. \a context is the game at its time.
    void cuePassed(const latchkey::Cue &cue, const latchkey::player::Moment &context);
    /// For those that are not skipped.
    void cueBegan(const latchkey::Cue &cue);
    /// For those of them that take time.
    void cueEnded();
    /// Whether it is busy, holds up play or is in a cut-scene may have changed.
    void phaseChanged();

private:
    struct Beat
    {
        std::optional<Cue> cue;             ///< The last beat of a step has none.
        std::shared_ptr<const State> state; ///< The next that is known, from this beat on.
        Manner manner = Manner::Foreground;
    };

    void run(const std::function<bool()> &skips);
    /// Tells whether the beat takes time, and so has to stay.
    bool begin(const Beat &beat, bool skipped);
    void endRunningCue();
    void setState(const std::shared_ptr<const State> &state);

    std::deque<Beat> m_beats; ///< While the countdown runs, the first is showing.
    Moment m_moment;
    Countdown m_countdown;
    int m_cutsceneDepth = 0;
    bool m_showing = false;
};

} // namespace latchkey::player
