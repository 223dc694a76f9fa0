#pragma once

#include "model/expression.h"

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
};

struct While
{};

} // namespace condition

struct Condition
{
    std::variant<condition::Never, condition::Holds, condition::HasFlag, condition::Carries, condition::Uses,
                 condition::GroupIsActive, condition::Pick, condition::Once, condition::Every,
                 condition::Else, condition::On, condition::Repeat, condition::For, condition::ForEach,
                 condition::While>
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
        return is<condition::Repeat, condition::For, condition::ForEach, condition::While>();
    }
};

} // namespace latchkey
