#pragma once

#include "playthrough/time/camera.h"
#include "playthrough/time/crowd.h"
#include "playthrough/time/curtain.h"
#include "playthrough/time/reading.h"
#include "playthrough/transcript.h"

namespace latchkey::playthrough {

/// What cues set in motion.
struct Stagecraft
{
    Curtain curtain;
    Crowd crowd;
    Camera camera;
};

/// Presents the cues of finished steps one by one, each for as long as it takes.
class Presenter
{
public:
    /// Whether the player has to wait for a step's cues. A cut-scene or a spoken line always holds up play.
    enum class Manner : std::uint8_t { Foreground, Background };

    Presenter(Stagecraft &stage, Transcript &transcript, Requests &requests)
        : m_stage(stage)
        , m_transcript(transcript)
        , m_requests(requests)
    {}

    /// The game as it is on screen, which lags behind the game itself.
    [[nodiscard]] const SharedWorld &shown() const { return m_shown; }
    /// The cue that is taking its time now, or null.
    [[nodiscard]] const Cue *runningCue() const
    {
        return m_countdown.isRunning() || m_awaitsClick ? m_beats.front().cue : nullptr;
    }
    /// Whether the running cue has had its time, and stays only for the player to read it.
    [[nodiscard]] bool awaitsClick() const { return m_awaitsClick; }
    [[nodiscard]] double cueSeconds() const { return m_cueSeconds; }
    /// Grows whenever a cue begins or ends, or another state is shown.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }

    [[nodiscard]] bool isBusy() const { return !m_beats.empty(); }
    [[nodiscard]] bool holdsUpPlay() const;
    [[nodiscard]] bool isInCutscene() const { return m_cutsceneDepth > 0; }

    /// Forgets all that is pending, and turns to another game or another state. What \a opening leads to is
    /// not seen before its cues are.
    void open(EditionPtr edition, const std::shared_ptr<const Outcome> &opening);
    /// After what is pending.
    void present(const std::shared_ptr<const Outcome> &outcome, Manner manner);

    /// Ends the line, picture or pause that is showing.
    void endCue();
    /// To the end of the cut-scene, if one is showing; otherwise as skipAll().
    void skip();
    void skipAll();
    /// The line or caption that is showing stays at least this much longer, if it has a recording.
    void prolongLine(double seconds);
    void setReading(Reading reading);

    /// Ends at most one cue, so that a machine that stalls makes the player miss nothing.
    void advance(double seconds);
    [[nodiscard]] Delay delay() const { return m_countdown.left(); }

private:
    struct Beat
    {
        std::shared_ptr<const Outcome> outcome;
        const Cue *cue = nullptr;           ///< One of the outcome's. The last beat of a step has none.
        std::shared_ptr<const State> state; ///< The next that is known, from this beat on.
        Manner manner = Manner::Foreground;
    };

    /// Goes on to the next cue that takes time, and that \a skips does not pass over.
    void run(const std::function<bool()> &skips);
    /// Tells whether the beat takes time, and so has to stay.
    bool begin(const Beat &beat, bool isSkipped);
    /// Returns for how many seconds the cues after it have to wait.
    double perform(const Beat &beat);
    /// A walk that the player did not have to wait for goes on, though its cue is skipped.
    [[nodiscard]] bool goesOnAlone(const Beat &beat) const
    {
        return beat.manner == Manner::Background && !isInCutscene();
    }
    void endRunningCue();

    Stagecraft &m_stage;
    Transcript &m_transcript;
    Requests &m_requests;

    std::deque<Beat> m_beats; ///< While a cue is running, it is the first one's.
    SharedWorld m_shown;
    Reading m_reading;
    Countdown m_countdown;
    bool m_awaitsClick = false;
    double m_cueSeconds = 0;
    int m_cutsceneDepth = 0;
    std::uint64_t m_revision = 0;
};

} // namespace latchkey::playthrough
