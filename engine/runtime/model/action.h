#pragma once

#include "model/collection.h"
#include "model/condition.h"
#include "model/presentation.h"
#include "model/walking.h"

#include <optional>

namespace latchkey {

namespace action {

/// If it fails, it stops the event; in a sheet, the block.
struct Require
{
    Condition condition;

    LATCHKEY_FIELDS(condition)
};

struct Print
{
    Text text;
    ThingRef speaker;
    std::string voice;
    bool isByHero = false; ///< The speaker is whoever is the hero then.

    LATCHKEY_FIELDS(text, speaker, voice, isByHero)
};

struct PlaySound
{
    std::string file;

    LATCHKEY_FIELDS(file)
};

struct Goto
{
    LocationId location;
    std::optional<Entrance> entrance;

    LATCHKEY_FIELDS(location, entrance)
};

struct EndGame
{
    Text text;
    EndingId ending;

    LATCHKEY_FIELDS(text, ending)
};

/// Does nothing in play. It tells a proof what the player must know to get here other than by luck.
struct Clue
{
    Expression known;

    LATCHKEY_FIELDS(known)
};

struct AddToInventory
{
    ThingRef item;

    LATCHKEY_FIELDS(item)
};

/// Drops the first carried item that matches.
struct DropFromInventory
{
    ThingRef item;

    LATCHKEY_FIELDS(item)
};

struct ReplaceInInventory
{
    ThingRef oldItem;
    ThingRef newItem;

    LATCHKEY_FIELDS(oldItem, newItem)
};

/// Inverts the flag if there is no value. Never names Taken or Carried.
struct SetFlag
{
    ThingRef thing;
    Flag flag = Flag::Active;
    std::optional<bool> value;

    LATCHKEY_FIELDS(thing, flag, value)
};

struct SetVariable
{
    VariableId variable;
    Expression value;

    LATCHKEY_FIELDS(variable, value)
};

struct SetProperty
{
    ThingRef thing;
    PropertyId property;
    Expression value;

    LATCHKEY_FIELDS(thing, property, value)
};

struct SetText
{
    ThingRef label;
    Text text;

    LATCHKEY_FIELDS(label, text)
};

struct SetScenery
{
    LocationId location; ///< If absent, the current one.
    Scenery part = Scenery::Background;
    std::string file;

    LATCHKEY_FIELDS(location, part, file)
};

/// Inverts the group's state if there is no value.
struct SetGroupActive
{
    GroupId group;
    std::optional<bool> value;

    LATCHKEY_FIELDS(group, value)
};

struct Move
{
    ThingRef thing;
    std::optional<Expression> x;
    std::optional<Expression> y;
    double seconds = 0;
    Easing easing = Easing::InOut;

    LATCHKEY_FIELDS(thing, x, y, seconds, easing)
};

/// Makes an instance in the current location, and picks it alone.
struct Create
{
    PrototypeId prototype;
    std::optional<Expression> x;
    std::optional<Expression> y;
    bool carried = false;
    std::optional<Expression> angle;
    std::optional<Expression> layer;
    ThingRef source; ///< If given, one instance is made for each of these things, and all are picked.

    LATCHKEY_FIELDS(prototype, x, y, carried, angle, layer, source)
};

/// Runs the thing's `ondestroy`, then takes it from scene and inventory for good.
struct Destroy
{
    ThingRef thing;

    LATCHKEY_FIELDS(thing)
};

struct RunBlock
{
    BlockId block;

    LATCHKEY_FIELDS(block)
};

/// Runs an event as if its actions stood here.
struct Call
{
    BodyId event;

    LATCHKEY_FIELDS(event)
};

struct Include
{
    SheetId sheet;

    LATCHKEY_FIELDS(sheet)
};

/// The declaration of a plain local variable.
struct ResetVariable
{
    VariableId variable;

    LATCHKEY_FIELDS(variable)
};

struct StopLoop
{};

/// Puts off the rest of its body until the game's time has advanced.
struct Wait
{
    MarkId mark;
    Expression seconds;

    LATCHKEY_FIELDS(mark, seconds)
};

/// Opens a menu of a dialogue, or a question. The actions after it still run.
struct OfferChoices
{
    MenuId menu;

    LATCHKEY_FIELDS(menu)
};

/// Leaves for a location when the next turn begins, and then drops all waits. The first request wins.
struct GotoLater
{
    LocationId location;
    std::optional<Expression> name; ///< Used if there is no `location`. With neither, the current one.
    int offset = 0;                 ///< Added to that location's position in the story.

    LATCHKEY_FIELDS(location, name, offset)
};

/// Fires the sheet's `function` triggers of that name.
struct CallFunction
{
    Expression name;
    std::vector<Expression> arguments;

    LATCHKEY_FIELDS(name, arguments)
};

struct Return
{
    Expression value;

    LATCHKEY_FIELDS(value)
};

struct Reset
{
    enum class Part : std::uint8_t { Variables, Groups };

    Part part = Part::Variables;

    LATCHKEY_FIELDS(part)
};

/// Starts a pose, unless it is playing.
struct Animate
{
    ThingRef thing;
    Expression pose;
    bool keepsFrame = false;

    LATCHKEY_FIELDS(thing, pose, keepsFrame)
};

/// Puts a thing in front of or behind all others of its layer.
struct Restack
{
    ThingRef thing;
    bool front = true;

    LATCHKEY_FIELDS(thing, front)
};

struct SetLayer
{
    Expression layer;
    std::optional<Expression> visible;
    std::optional<Expression> opacity;

    LATCHKEY_FIELDS(layer, visible, opacity)
};

/// Plays a sound that outlasts locations, and that the story can stop and ask about.
struct StartSound
{
    Expression file;
    Expression channel;
    Expression volume;
    double seconds = 0; ///< For how long it counts as playing. If infinite, it loops.

    LATCHKEY_FIELDS(file, channel, volume, seconds)
};

/// Without a channel, it stops all sounds.
struct StopSound
{
    std::optional<Expression> channel;

    LATCHKEY_FIELDS(channel)
};

/// Without a channel, the volume of the whole game.
struct SetVolume
{
    std::optional<Expression> channel;
    Expression volume;

    LATCHKEY_FIELDS(channel, volume)
};

/// Changes the collection that the variable or property `target` holds.
struct EditCells
{
    enum class Change : std::uint8_t { Set, Insert, Remove, Clear, Resize, Sort, Reverse };

    Expression target;
    Change change = Change::Set;
    Axis axis = Axis::X;
    /// The address of a cell, the position of a slice, or the three sides. A slice without one is the last.
    std::vector<Expression> at;
    Expression value;

    LATCHKEY_FIELDS(target, change, axis, at, value)
};

/// Without a carrier, the thing is set free.
struct Attach
{
    ThingRef thing;
    ThingRef carrier;
    bool turns = false;

    LATCHKEY_FIELDS(thing, carrier, turns)
};

/// Puts the dragged thing on its target and attaches it, or else leaves it where it was dropped.
struct Snap
{};

/// Puts that point of the stage at the window's top left corner. A coordinate that is not given stays.
struct Scroll
{
    std::optional<Expression> x;
    std::optional<Expression> y;

    LATCHKEY_FIELDS(x, y)
};

/// Saves or loads the game when the command, or the tick, has ended.
struct UseCheckpoint
{
    Expression slot;
    bool loads = false;

    LATCHKEY_FIELDS(slot, loads)
};

// In these, an absent `walker` means the current hero. They do nothing to a thing that is no walker.

/// Walks to `target`, or else to the point. A coordinate that is not given stays as it is.
struct Walk
{
    ThingRef walker;
    ThingRef target;
    std::optional<Expression> x;
    std::optional<Expression> y;
    bool waits = true;

    LATCHKEY_FIELDS(walker, target, x, y, waits)
};

/// Turns to `target`, or else to `facing`.
struct Turn
{
    ThingRef walker;
    ThingRef target;
    Direction facing = Direction::Down;

    LATCHKEY_FIELDS(walker, target, facing)
};

/// For the current hero and another location, it is a Goto.
struct Put
{
    ThingRef walker;
    LocationId location;
    std::optional<Entrance> entrance;

    LATCHKEY_FIELDS(walker, location, entrance)
};

/// Without a leader, it stops following.
struct Follow
{
    ThingRef walker;
    ThingRef leader;

    LATCHKEY_FIELDS(walker, leader)
};

struct SetHero
{
    ThingRef hero;

    LATCHKEY_FIELDS(hero)
};

/// Hands the first carried item that matches to another walker.
struct Give
{
    ThingRef item;
    ThingRef receiver;

    LATCHKEY_FIELDS(item, receiver)
};

// The rest change nothing; they only tell the window how to present the step.

/// With neither a target nor a coordinate, it goes back to the hero.
struct MoveCamera
{
    ThingRef target;
    std::optional<double> x;
    std::optional<double> y;
    double seconds = 0;

    LATCHKEY_FIELDS(target, x, y, seconds)
};

struct Pause
{
    double seconds = 0;

    LATCHKEY_FIELDS(seconds)
};

struct ShowPicture
{
    Pose picture;
    Text caption;
    double seconds = 0;
    double fadeSeconds = 0;

    LATCHKEY_FIELDS(picture, caption, seconds, fadeSeconds)
};

struct Fade
{
    bool out = true;
    double seconds = 0;

    LATCHKEY_FIELDS(out, seconds)
};

/// Runs its body in place. The player may skip its presentation.
struct Cutscene
{
    BodyId body;

    LATCHKEY_FIELDS(body)
};

} // namespace action

/// An action with a dangling name is left out of the story, so every id in here is valid.
struct Action
{
    std::variant<action::Require, action::Print, action::PlaySound, action::Goto, action::EndGame,
                 action::AddToInventory, action::DropFromInventory, action::ReplaceInInventory,
                 action::SetFlag, action::SetVariable, action::SetProperty, action::SetText,
                 action::SetScenery, action::SetGroupActive, action::Move, action::Create, action::Destroy,
                 action::RunBlock, action::Call, action::Include, action::ResetVariable, action::StopLoop,
                 action::Wait, action::OfferChoices, action::Pause, action::ShowPicture, action::Fade,
                 action::Cutscene, action::GotoLater, action::CallFunction, action::Return, action::Reset,
                 action::Animate, action::Restack, action::SetLayer, action::StartSound, action::StopSound,
                 action::SetVolume, action::Clue, action::Walk, action::Turn, action::Put, action::Follow,
                 action::SetHero, action::Give, action::MoveCamera, action::EditCells, action::Attach,
                 action::Snap, action::Scroll, action::UseCheckpoint>
        effect;
    Place place;

    LATCHKEY_FIELDS(effect, place)
};

} // namespace latchkey
