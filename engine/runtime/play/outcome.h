#pragma once

#include "play/state.h"

#include <memory>
#include <optional>
#include <variant>

namespace latchkey {

namespace cue {

struct Line
{
    std::string text;
    ThingId speaker;
    std::string speakerName;
    std::string voice;
    bool isEcho = false; ///< It reads out a location's description, which cue::Entered has told already.

    /// If not, it is only a message, and takes no time.
    [[nodiscard]] bool isSpoken() const { return speaker || !voice.empty(); }
};

struct Sound
{
    std::string file;
    std::string channel;
    double volume = 1;
};

struct Entered
{
    LocationId location;
};

struct Pause
{
    double seconds = 0;
};

/// The thing travels from `from` to where the cue's scene has it.
struct Glide
{
    ThingId thing;
    Point from;
    double seconds = 0;
    Easing easing = Easing::InOut;
};

struct Walk
{
    enum class Kind : std::uint8_t {
        Approach, ///< The player's own. A Playthrough has shown it before it gave the command.
        Awaited,
        Concurrent, ///< The cues after it do not wait for its end.
    };

    ThingId walker;
    LocationId location;
    std::vector<Point> path; ///< At least two points.
    Kind kind = Kind::Approach;
    bool isHeros = false; ///< The walker was the hero then.
};

/// The camera moves its middle to `target`, or else to the coordinates. With none of these, back to the hero.
struct Camera
{
    ThingId target;
    std::optional<double> x;
    std::optional<double> y;
    double seconds = 0;
};

/// A picture that covers the stage for a while.
struct Still
{
    Pose picture;
    std::string caption;
    double seconds = 0;
    double fadeSeconds = 0;
    std::string voice;
};

struct Fade
{
    bool out = true;
    double seconds = 0;
};

/// These come in pairs, which may nest.
struct Cutscene
{
    bool begins = true;
};

} // namespace cue

/// One thing to show or play.
struct Cue
{
    std::variant<cue::Line, cue::Sound, cue::Entered, cue::Pause, cue::Glide, cue::Still, cue::Fade,
                 cue::Cutscene, cue::Walk, cue::Camera>
        what;
    /// A snapshot of the game at this cue. It is set only with StepOptions::scenes, and only on the first
    /// thousand cues that take time.
    std::shared_ptr<const State> scene;

    /// The recording of a line or a caption. Empty if there is none.
    [[nodiscard]] std::string voice() const
    {
        if (const auto *line = std::get_if<cue::Line>(&what))
            return line->voice;
        const auto *still = std::get_if<cue::Still>(&what);
        return still && still->seconds > 0 ? still->voice : std::string();
    }
};

/// Why a command changed nothing.
struct Refusal
{
    enum class Cause : std::uint8_t {
        Ended,
        OutOfReach,
        NotCarried,
        WithItself,
        MustChoose,
        NoSuchChoice,
        MustAnswer,
        NoQuestion,
        AnswerTooLong,
        NotDraggable,
        NoSuchKey,
        BadWait,
        NoFloor,
        // The story is at fault for the rest.
        TooManyActions,
        TooManyValues,
        NestedTooDeeply,
        TooManyInstances,
        TextTooLong,
        TooManyCells,
    };

    Cause cause = Cause::Ended;
    ThingId thing;
    BodyId body; ///< What was running.
    Place place; ///< Of the loop or action.
};

struct TraceEntry
{
    enum class Kind : std::uint8_t {
        Entered, ///< The body began; `position` is where.
        Ran,
        Failed, ///< A `require*` failed. This entry follows its Ran entry.
    };

    Kind kind = Kind::Ran;
    BodyId body;
    std::uint32_t position = 0;

    auto operator<=>(const TraceEntry &) const = default;
};

struct Outcome
{
    State state;
    std::vector<Cue> cues;
    std::optional<Refusal> refusal;
    std::vector<TraceEntry> trace; ///< With StepOptions::trace.
    std::vector<Place> guesses;    ///< The place of each `clue` that was false when it ran.
    ThingId zone;                  ///< The one in which the player's walk has ended, if any.
};

} // namespace latchkey
