#pragma once

#include "verify/symbolic/reachability.h"

namespace latchkey::proving {

/// Symbolic model checking. It holds all states that any commands reach from the states that it was given,
/// and those of them that can be won, as decision diagrams.
class StateSpace
{
public:
    /// Null if the rules have a doubt or may run away, or if the story is too large for a recursion over its
    /// slots.
    [[nodiscard]] static std::unique_ptr<StateSpace> make(const Rules &rules, const State &example);

    StateSpace(ConeOfInfluence cone, Layout layout, const State &example);

    /// Adds all that follows from \a starts. Returns false, and stays as it was, if the forest's watch
    /// interrupts.
    [[nodiscard]] bool explore(std::span<const State> starts);
    /// Nothing if \a state has not been explored.
    [[nodiscard]] std::optional<bool> canWin(const State &state);
    /// Whether even unfair commands lead to no win from any of \a states, which must have been explored.
    [[nodiscard]] bool isHopeless(std::span<const State> states);
    /// Whether \a test holds in some state that any commands lead to from \a state, which must have been
    /// explored. Nothing if the test reads several slots.
    [[nodiscard]] std::optional<bool> mayEverHold(TestId test, const State &state);
    /// Whether it has so many levels that even a step of a single state is expensive.
    [[nodiscard]] bool isTall() const { return layout.slots().size() > 300; }
    [[nodiscard]] std::size_t bytes() const { return forest.bytes() + codebook.bytes() + relation.bytes(); }

    const ConeOfInfluence cone;
    const Layout layout;
    Forest forest;
    Codebook codebook;
    Relation relation;
    Reachability reachability;

    Diagram reached = Forest::none;
    Diagram won = Forest::none;
    Diagram winnable = Forest::none; ///< By fair commands. It includes `won`.
};

} // namespace latchkey::proving
