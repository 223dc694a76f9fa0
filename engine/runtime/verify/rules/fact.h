#pragma once

#include "model/story.h"

namespace latchkey::proving {

using FactId = Index<struct Fact>;

/// One of the story's things, or some instance of `made` that play has created, or nothing.
struct Subject
{
    ThingId thing;
    PrototypeId made;

    explicit operator bool() const { return thing || made; }
    auto operator<=>(const Subject &) const = default;
};

/// A state variable of the analysis: one part of a State that rules read and write.
struct Fact
{
    enum class Kind : std::uint8_t {
        // These always matter.
        Won,
        Ended, ///< The game ended with neither a win nor a loss, which is a dead end.
        Lost,
        Runaway,
        Beyond,   ///< Written by features that the rules cannot model. They may read and write anything.
        Location, ///< The player's patch.
        Menus,
        // These change by themselves.
        Chance, ///< The generator, for the draws whose outcomes cannot be listed.
        Luck,   ///< The other draws. They depend on no state.
        Clock,
        Time,
        /// Not part of a State. A command that writes it is unfair, which matters only if the command
        /// matters.
        Unfair,
        // These hold one Value.
        Flag,
        Property,
        Variable,
        Group,
        Hero,        ///< This and the next two hold one more than a ThingId, or 0 for none.
        Leader,      ///< Whom a walker follows.
        Holder,      ///< The hero, other than the current one, who has an item.
        Carrier,     ///< What a thing is attached to, as factValueOf() encodes it.
        Home,        ///< The location of a walker that only `put` takes to another.
        Destination, ///< One more than the LocationId that a `gotoLater` has asked for, or 0.
        Follows,     ///< Whether a thing that `follows` has begun to.
        Chosen,
        // These have no single Value.
        Stand,  ///< The patch of a walker who is adrift, while it is not the current hero.
        Escort, ///< Likewise for one who may follow, and so moves with the player.
        Reached,
        Pending,
        Timer,
        Returned,     ///< The result of the last function call. It does not outlast the command.
        Untracked,    ///< Changes in ways that a proof does not follow. See Rules::untracked.
        Layers,       ///< Which layers of a location are visible or, with the detail 1, how opaque they are.
        Stacking,     ///< The order in which things were put in front or behind.
        Order,        ///< The inventory order of the items among which an action takes the first.
        Made,         ///< The rows, homes and flags of a prototype's created instances.
        MadeProperty, ///< One property of all of a prototype's created instances.
        Backgrounds,  ///< The backgrounds of all locations, which decide the sizes of their stages.
    };

    Kind kind = Kind::Won;
    std::uint32_t subject = 0; ///< The thing, variable, group, mark or prototype.
    std::uint32_t detail = 0;  ///< The flag or property.

    /// Only for a fact of the kind Flag.
    [[nodiscard]] Flag flag() const { return static_cast<Flag>(detail); }
    /// Whether it is the flag that tells that a thing is carried.
    [[nodiscard]] bool isCarried() const { return kind == Kind::Flag && flag() == Flag::Carried; }
    /// Whether it may change though no rule writes it.
    [[nodiscard]] bool isVolatile() const
    {
        return (kind >= Kind::Chance && kind <= Kind::Time) || kind == Kind::Untracked;
    }
    [[nodiscard]] bool hasValue() const { return kind >= Kind::Flag && kind <= Kind::Chosen; }
    /// Whether it tells where the player is, rather than what has been done.
    [[nodiscard]] bool isPosition() const
    {
        return kind == Kind::Location || kind == Kind::Menus || kind == Kind::Reached || kind == Kind::Escort
               || kind == Kind::Destination;
    }
    auto operator<=>(const Fact &) const = default;

    /// The facts without a subject come first in every table, in the order of their kinds.
    static constexpr FactId won{0}, ended{1}, lost{2}, runaway{3}, beyond{4}, location{5}, menus{6},
        chance{7}, luck{8}, clock{9}, time{10}, unfair{11};
};

/// A thing, or none, as the value of a fact.
[[nodiscard]] inline Value factValueOf(ThingId thing)
{
    return thing ? thing.value + 1.0 : 0.0;
}

[[nodiscard]] inline Value factValueOf(Attachment attachment)
{
    return 2 * factValueOf(attachment.carrier).toNumber() + (attachment.turns ? 1 : 0);
}

} // namespace latchkey::proving
