#pragma once

#include "model/geometry.h"
#include "model/ids.h"

#include <optional>
#include <variant>

namespace latchkey {

namespace command {

/// `use I with T` has the verb useWith, the item I and the target T. `drag I to T` has the verb dragTo.
struct Act
{
    VerbId verb;
    ThingId target;
    ThingId item;
    /// Where a click fell, if that is known. Such a click may have no target. For a drag without a target,
    /// the position at which the item was dropped.
    std::optional<Point> point;

    bool operator==(const Act &) const = default;

    LATCHKEY_FIELDS(verb, target, item, point)
};

/// Picks a choice by its index among those on offer, counted from 0.
struct Choose
{
    std::size_t index = 0;

    bool operator==(const Choose &) const = default;

    LATCHKEY_FIELDS(index)
};

/// Answers the open question.
struct Answer
{
    std::string text;

    bool operator==(const Answer &) const = default;

    LATCHKEY_FIELDS(text)
};

/// A key that the story listens for. Only a real-time story can tell that it is held.
struct Key
{
    enum class Stroke : std::uint8_t { Tap, Down, Up };

    std::string name;
    Stroke stroke = Stroke::Tap;

    bool operator==(const Key &) const = default;

    LATCHKEY_FIELDS(name, stroke)
};

struct Wait
{
    double seconds = 0;
    /// Where the pointer rests meanwhile, if it has moved. Only a real-time story heeds it.
    std::optional<Point> pointer;

    bool operator==(const Wait &) const = default;

    LATCHKEY_FIELDS(seconds, pointer)
};

/// Walks the hero to a point of the stage, or as near as it can. This is no turn, unless it ends in a zone.
struct Walk
{
    Point to;

    bool operator==(const Walk &) const = default;

    LATCHKEY_FIELDS(to)
};

} // namespace command

using Command =
    std::variant<command::Act, command::Choose, command::Wait, command::Walk, command::Answer, command::Key>;

} // namespace latchkey
