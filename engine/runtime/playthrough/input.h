#pragma once

#include "playthrough/hints/adviser.h"
#include "playthrough/time/reading.h"

// All that a front end tells a Playthrough, other than that time has passed.
namespace latchkey {

namespace input {

/// Where the pointer is, by the front end's own layout.
struct PointerPlace
{
    Point screen;                    ///< In the units by which the length of a drag is measured.
    Point stage;                     ///< In the coordinates of the View's scene. It may lie beside that.
    double scale = 1;                ///< How many of those units a pixel of the stage takes.
    std::optional<std::size_t> slot; ///< Of the inventory, if it is over one.
    /// Set if it is on the very middle of a thing's button, which is where a screen reader presses. It then
    /// means that thing, whatever lies over it.
    ThingId thing;

    bool operator==(const PointerPlace &) const = default;

    LATCHKEY_FIELDS(screen, stage, scale, slot, thing)
};

enum class Button : std::uint8_t { Left, Right, Middle, Other };

/// Also when the layout has changed under a pointer at rest. Without a place, the pointer has left.
struct PointerMoved
{
    std::optional<PointerPlace> place;

    LATCHKEY_FIELDS(place)
};

struct PointerPressed
{
    PointerPlace place;
    Button button = Button::Left;
    bool isFinger = false;
    bool isSecondClick = false; ///< Of a double click.
    bool isChord = false;       ///< Another button is down too.

    LATCHKEY_FIELDS(place, button, isFinger, isSecondClick, isChord)
};

struct PointerReleased
{
    PointerPlace place;
    Button button = Button::Left;

    LATCHKEY_FIELDS(place, button)
};

/// A key that the focused control has not taken itself.
struct Key
{
    static constexpr char escape = '\x1b', enter = '\n', verbMenu = 'V';

    char code = 0; ///< One of the above, a digit, or a capital letter.

    LATCHKEY_FIELDS(code)
};

/// The arrow keys that are held down, whenever that changes. It is not taken where the hero cannot walk.
struct Steer
{
    Point direction; ///< Each coordinate is -1, 0 or 1.

    LATCHKEY_FIELDS(direction)
};

/// The thing of the scene or the inventory that has the keyboard's focus. It may be none.
struct Focus
{
    ThingId thing;
    bool hasMoved = true; ///< False if the focused control has only come to stand for another thing.

    LATCHKEY_FIELDS(thing, hasMoved)
};

/// As by Enter on a focused thing, or by a screen reader.
struct Activate
{
    ThingId thing;

    LATCHKEY_FIELDS(thing)
};

/// Selects the verb for the next thing. None cancels.
struct SelectVerb
{
    VerbId verb;

    LATCHKEY_FIELDS(verb)
};

/// An entry of the menu that request::OfferVerbs opened.
struct ApplyVerb
{
    VerbId verb;
    ThingId thing;

    LATCHKEY_FIELDS(verb, thing)
};

/// Counts from 0 among View::choices.
struct Choose
{
    std::size_t index = 0;

    LATCHKEY_FIELDS(index)
};

/// The text for View::question, in Unicode form NFC. It is cut off after limits::typedCharacters.
struct Answer
{
    std::string text;

    LATCHKEY_FIELDS(text)
};

/// One of View::keys has gone down or come up, on the keyboard or as a button. It comes before any other
/// meaning of that key. One that repeats is ignored.
struct StoryKey
{
    std::string name;
    bool isDown = true;

    LATCHKEY_FIELDS(name, isDown)
};

struct PassTurn
{};

/// Ends the line, picture or pause that is showing.
struct EndCue
{};

/// To the end of the cut-scene, if one is showing; otherwise to the end of all cues, or of the hero's walk.
struct Skip
{};

struct ShowMarkers
{
    bool isOn = true;
};

/// While the game is out of sight, its time stands still.
struct Pause
{
    bool isOn = true;

    LATCHKEY_FIELDS(isOn)
};

/// A new speed holds from the next line on.
struct SetReading
{
    Reading reading;

    LATCHKEY_FIELDS(reading)
};

struct AskForHint
{};

/// The answer to request::FindHint.
struct HintFound
{
    std::uint64_t search = 0;
    Advice advice;
};

/// The answer to request::PlayVoice. The line stays until its voice has ended.
struct VoiceBegan
{
    double seconds = 0;

    LATCHKEY_FIELDS(seconds)
};

} // namespace input

using Input = std::variant<input::PointerMoved, input::PointerPressed, input::PointerReleased, input::Key,
                           input::Steer, input::Focus, input::Activate, input::SelectVerb, input::ApplyVerb,
                           input::Choose, input::PassTurn, input::EndCue, input::Skip, input::ShowMarkers,
                           input::Pause, input::SetReading, input::AskForHint, input::HintFound,
                           input::VoiceBegan, input::Answer, input::StoryKey>;

} // namespace latchkey
