#pragma once

#include "playthrough/autosaveschedule.h"
#include "playthrough/composer.h"
#include "playthrough/controls/controls.h"
#include "playthrough/controls/errand.h"
#include "playthrough/hints/hintsteps.h"
#include "playthrough/time/animator.h"
#include "playthrough/time/gameclock.h"

namespace latchkey {

struct PlaythroughOptions
{
    std::uint64_t seed = 0;
    LocationId start; ///< By default the story's own.
    GestureOptions gestures;
    Reading reading;
    Memory::Entries memory; ///< All that request::Remember has stored for this story.
};

/// A game being played. It takes input and elapsed time, and gives a View and requests. It owns no timer,
/// thread or file.
///
/// After each call that is not const, a front end shows view(), carries out takeRequests(), and sets its one
/// timer to secondsUntilWake(). Before each, it calls advance().
class Playthrough
{
public:
    /// \a edition must be playable.
    Playthrough(EditionPtr edition, PicturesPtr pictures, const PlaythroughOptions &options = {});
    Playthrough(const Playthrough &) = delete;
    Playthrough &operator=(const Playthrough &) = delete;

    [[nodiscard]] const Game &game() const { return m_game; }
    [[nodiscard]] const View &view() const { return m_view; }
    [[nodiscard]] Requests takeRequests() { return std::exchange(m_requests, {}); }
    /// What the last turn told after any speech and captions, for the screen of an ending.
    [[nodiscard]] Message lastWords() const { return m_transcript.narration(); }

    /// False for a key that means nothing just now, and so is the front end's.
    bool handle(const Input &input);

    /// Lets real time pass. What falls due happens once, however late it is.
    void advance(double seconds);
    /// When advance() will next change anything. Nothing if only input can.
    [[nodiscard]] std::optional<double> secondsUntilWake() const;

    /// Plays \a command as if the player had given it.
    void play(const Command &command);
    /// Jumps to the end of the speech, pauses and cut-scenes of the commands so far.
    void skipPresentation();
    /// Asks now for an autosave that was put off.
    void flushAutosave() { m_autosaves.flush(); }

    // These do what those of Game do. They drop whatever was still being presented, and show the new state at
    // once.
    bool undo(std::size_t steps = 1);
    void restart();
    void restore(State state);
    void resume(State state);
    std::vector<Message> reload(EditionPtr edition, PicturesPtr pictures);

private:
    // These and handle() are defined in playthroughinput.cpp. Each bool tells whether the input was taken.
    [[nodiscard]] bool handleKey(char key);
    [[nodiscard]] bool handleStoryKey(const input::StoryKey &key);
    [[nodiscard]] bool choose(std::size_t index);
    [[nodiscard]] bool answer(const std::string &text);
    [[nodiscard]] bool steer(Point direction);
    void skip();
    void setPaused(bool isPaused);

    // These are defined in playthroughwalks.cpp.
    /// Plays \a command once the hero has been seen to walk there, or at once if it needs no walk.
    void walkAndRun(const Command &command);
    /// Tells the game where the hero is shown. Returns false if that has set off a zone.
    bool catchUpWithHero();
    /// Plays the command that the hero has arrived for, and begins the next walk while an arrow key is held.
    void continueWalking();
    void updateCrowd();

    /// Plays \a command now. Any but a routine one skips what is still being presented.
    std::shared_ptr<const Outcome> run(const Command &command);
    void passTime(double seconds);
    /// Shows the game's state at once. With \a tellsPlace, the log describes its location.
    void showState(bool tellsPlace);
    void showAtOnce(Outcome outcome);
    void requestDrawAhead(const std::shared_ptr<const Outcome> &outcome, bool isRoutine);
    void reportChange(bool isRoutine);

    /// Plays the command that input has completed, if any, and brings the view up to date.
    void update();

    Game m_game;
    PicturesPtr m_pictures;
    View m_view;
    Requests m_requests;

    playthrough::Transcript m_transcript;
    playthrough::Stagecraft m_stage;
    playthrough::Presenter m_presenter{m_stage, m_transcript, m_requests};
    playthrough::Animator m_animator;
    playthrough::Controls m_controls;
    playthrough::Composer m_composer;
    playthrough::Errand m_errand{m_stage.crowd};
    playthrough::GameClock m_clock;
    playthrough::HintSteps m_hints{m_requests};
    playthrough::AutosaveSchedule m_autosaves{m_game, m_requests};
    playthrough::Countdown m_endingDelay;

    std::optional<std::uint64_t> m_shownRevision; ///< The presenter's, when the view was last composed.
    request::DrawAhead m_drawnAhead;
    std::optional<Point> m_lastPointer;           ///< At the last `wait`.
    std::optional<input::HintFound> m_unseenHint; ///< It came during a pause.
    Point m_steering;                             ///< The arrow keys that are held.
    std::set<std::string> m_heldKeys;             ///< Of the story's own.
    std::uint64_t m_questionRound = 0;
    bool m_isWalkQueued = false; ///< The hero has walked while a timer's cues were still being presented.
    bool m_isPaused = false;
    bool m_isOver = false;
};

} // namespace latchkey
