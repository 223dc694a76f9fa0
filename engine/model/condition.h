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
};

/// On a prototype, it also narrows the pick to the instances that pass.
struct HasFlag
{
    ThingRef thing;
    Flag flag = Flag::Active;
    bool value = true;
};

struct Carries
{
    ThingRef item;
};

/// Holds only during `use I with T`.
struct Uses
{
    ThingRef item;
};

struct GroupIsActive
{
    GroupId group;
};

/// Keeps the picked instances for which `test` holds, and holds if any remain.
struct Pick
{
    PrototypeId prototype;
    Expression test;
    bool includesNew = false; ///< Also tests those that the running event has made.
};

/// Picks every present instance again.
struct PickAll
{
    PrototypeId prototype;
};

/// Keeps one of the picked instances.
struct PickOne
{
    enum class By : std::uint8_t { Position, Lowest, Highest };

    PrototypeId prototype;
    Expression key;
    By by = By::Position;
};

/// Keeps the things that cover a point, seen or not. Negated, it holds if none does, and picks nothing.
struct Covers
{
    ThingRef thing;
    Expression x;
    Expression y;
};

/// Keeps the things of both sides that touch one of the other. Negated, those of `thing` that touch none.
struct Overlaps
{
    ThingRef thing;
    ThingRef other;
};

/// A loop over the pairs that touch now, and did not in the turn before.
struct Collides
{
    MarkId mark;
    ThingRef thing;
    ThingRef other;
};

/// Holds unless it was also reached in the turn before.
struct Once
{
    MarkId mark;
};

struct Every
{
    MarkId mark;
    Expression seconds;
};

struct Else
{};

/// A trigger. An absent target or item matches any.
struct On
{
    VerbId verb;
    ThingRef target;
    ThingRef item;
    std::string name; ///< Of the function, pose or channel, in lower case. If empty, any.
};

struct Repeat
{
    Expression count;
};

struct For
{
    std::string name;
    Expression from;
    Expression to;
};

struct ForEach
{
    PrototypeId prototype;
    std::optional<Expression> order;
    bool descending = false;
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
