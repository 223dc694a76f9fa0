#pragma once

#include "model/expression.h"

#include <optional>
#include <variant>

namespace latchkey {

namespace condition {

/// What a condition with a dangling name becomes. It fails, negated or not.
struct Never
{};

struct Holds
{
    Expression expression;

    LATCHKEY_FIELDS(expression)
};

/// On a prototype, it also narrows the pick to the instances that pass.
struct HasFlag
{
    ThingRef thing;
    Flag flag = Flag::Active;
    bool value = true;

    LATCHKEY_FIELDS(thing, flag, value)
};

struct Carries
{
    ThingRef item;

    LATCHKEY_FIELDS(item)
};

/// Holds only during `use I with T` and `drag I to T`.
struct Uses
{
    ThingRef item;

    LATCHKEY_FIELDS(item)
};

struct GroupIsActive
{
    GroupId group;

    LATCHKEY_FIELDS(group)
};

/// Keeps the picked instances for which `test` holds, and holds if any remain.
struct Pick
{
    PrototypeId prototype;
    Expression test;
    bool includesNew = false; ///< Also tests those that the running event has made.

    LATCHKEY_FIELDS(prototype, test, includesNew)
};

/// Picks every present instance again.
struct PickAll
{
    PrototypeId prototype;

    LATCHKEY_FIELDS(prototype)
};

/// Keeps one of the picked instances.
struct PickOne
{
    enum class By : std::uint8_t { Position, Lowest, Highest };

    PrototypeId prototype;
    Expression key;
    By by = By::Position;

    LATCHKEY_FIELDS(prototype, key, by)
};

/// Keeps the things that cover a point, seen or not. Negated, it holds if none does, and picks nothing.
struct Covers
{
    ThingRef thing;
    Expression x;
    Expression y;

    LATCHKEY_FIELDS(thing, x, y)
};

/// Keeps the things of both sides that touch one of the other. Negated, those of `thing` that touch none.
struct Overlaps
{
    ThingRef thing;
    ThingRef other;

    LATCHKEY_FIELDS(thing, other)
};

/// A loop over the pairs that touch now, and did not in the turn before.
struct Collides
{
    MarkId mark;
    ThingRef thing;
    ThingRef other;

    LATCHKEY_FIELDS(mark, thing, other)
};

/// Holds unless it was also reached in the turn before.
struct Once
{
    MarkId mark;

    LATCHKEY_FIELDS(mark)
};

struct Every
{
    MarkId mark;
    Expression seconds;

    LATCHKEY_FIELDS(mark, seconds)
};

struct Else
{};

/// A trigger. An absent target or item matches any.
struct On
{
    VerbId verb;
    ThingRef target;
    ThingRef item;
    std::string name; ///< Of the function, pose, channel or key, in lower case. If empty, any.
    Text label;       ///< What the button for a key says.

    LATCHKEY_FIELDS(verb, target, item, name, label)
};

struct Repeat
{
    Expression count;

    LATCHKEY_FIELDS(count)
};

struct For
{
    std::string name;
    Expression from;
    Expression to;

    LATCHKEY_FIELDS(name, from, to)
};

struct ForEach
{
    PrototypeId prototype;
    std::optional<Expression> order;
    bool descending = false;

    LATCHKEY_FIELDS(prototype, order, descending)
};

struct While
{};

} // namespace condition

struct Condition
{
    std::variant<condition::Never, condition::Holds, condition::HasFlag, condition::Carries, condition::Uses,
                 condition::GroupIsActive, condition::Pick, condition::Once, condition::Every,
                 condition::Else, condition::On, condition::Repeat, condition::For, condition::ForEach,
                 condition::While, condition::PickAll, condition::PickOne, condition::Covers,
                 condition::Overlaps, condition::Collides>
        test;
    bool negated = false;
    Text falseMessage;
    Place place;

    LATCHKEY_FIELDS(test, negated, falseMessage, place)

    template <typename... Kinds>
    [[nodiscard]] bool is() const
    {
        return (std::holds_alternative<Kinds>(test) || ...);
    }
    [[nodiscard]] bool isLoop() const
    {
        return is<condition::Repeat, condition::For, condition::ForEach, condition::While,
                  condition::Collides>();
    }
};

} // namespace latchkey
