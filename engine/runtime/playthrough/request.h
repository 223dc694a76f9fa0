#pragma once

#include "playthrough/game.h"
#include "playthrough/view.h"

// All that a Playthrough asks a front end to do once, as opposed to showing its View.
namespace latchkey {

struct LogEntry
{
    std::string lead; ///< A location's name, or a speaker's.
    Message text;
    bool isNote = false;     ///< These are the engine's words, not the story's.
    bool beginsTurn = false; ///< The entries before it are those of earlier turns.

    LATCHKEY_FIELDS(lead, text, isNote, beginsTurn)
};

namespace request {

struct PlaySound
{
    std::string file;
    double volume = 1;

    LATCHKEY_FIELDS(file, volume)
};

/// Answer with input::VoiceBegan.
struct PlayVoice
{
    std::string file;

    LATCHKEY_FIELDS(file)
};

struct StopSounds
{};

struct StopVoice
{};

struct Log
{
    static constexpr std::size_t keptEntries = 1000;

    bool clears = false; ///< The earlier entries are another game's.
    std::deque<LogEntry> entries;

    LATCHKEY_FIELDS(clears, entries)
};

/// Open a menu, and answer with input::ApplyVerb.
struct OfferVerbs
{
    ThingId thing;
    std::string name;
    std::vector<VerbEntry> verbs;
    std::optional<Point> screen; ///< Without this, at the focused control.

    LATCHKEY_FIELDS(thing, name, verbs, screen)
};

struct Autosave
{
    SharedWorld game;
    bool countsAsCommand = false; ///< More than the passing of time has led here from the last one.
};

/// Store these with the story's saves, in place of any with the same keys, and keep all others. The next
/// Playthrough of the story gets them all through its options.
struct Remember
{
    Memory::Entries entries;

    LATCHKEY_FIELDS(entries)
};

/// Ask an Adviser, in the background, and answer with input::HintFound.
struct FindHint
{
    std::shared_ptr<const Game> game;
    std::uint64_t search = 0;
};

struct ShowHint
{
    Message text;
    bool hasMore = false;      ///< Another input::AskForHint would give more away.
    std::size_t undoSteps = 0; ///< If not 0, offer to undo so many.

    LATCHKEY_FIELDS(text, hasMore, undoSteps)
};

/// Hide the hint. A search that is still running may be stopped.
struct RetractHint
{};

/// The game is over, and the player has had a look at its last scene.
struct ShowEnding
{};

/// Worth doing in the background: draw what this outcome shows, and those that rehearse() gives after it.
struct DrawAhead
{
    EditionPtr edition;
    std::shared_ptr<const Outcome> outcome;
};

/// For a host that follows the game, such as an editor. It comes for refused commands and waits too.
struct ReportCommand
{
    Command command;
    std::shared_ptr<const State> before;
    std::shared_ptr<const Outcome> outcome; ///< With its trace.
};

/// Likewise, after any change of the game's state or story.
struct ReportChange
{};

} // namespace request

using Request = std::variant<request::PlaySound, request::PlayVoice, request::StopSounds, request::StopVoice,
                             request::Log, request::OfferVerbs, request::Autosave, request::FindHint,
                             request::ShowHint, request::RetractHint, request::ShowEnding, request::DrawAhead,
                             request::ReportCommand, request::ReportChange, request::Remember>;
using Requests = std::vector<Request>;

} // namespace latchkey
