#pragma once

#include "verify/space/successors.h"

namespace latchkey::proving {

/// A state projected onto a cone of influence. States with equal keys are equivalent as far as winning goes.
struct Key
{
    std::string bytes;
    std::size_t positionAt = 0;

    /// The part of the key that does not describe the player's position.
    [[nodiscard]] std::string_view situation() const { return std::string_view(bytes).substr(0, positionAt); }
    [[nodiscard]] std::string_view position() const { return std::string_view(bytes).substr(positionAt); }
};

[[nodiscard]] Key keyOf(const ConeOfInfluence &cone, const State &state);
/// The key of the state after \a step. It is faster because it takes the flags that the step cannot have
/// changed from \a before, the key of the previous state.
[[nodiscard]] Key keyOf(const ConeOfInfluence &cone, const Transition &step, const Key &before);

/// Appends the part of a key that stands for one fact.
void encode(const ConeOfInfluence &cone, FactId id, const State &state, std::string &bytes);
/// Appends the facts of the position.
void encodePosition(const ConeOfInfluence &cone, const State &state, std::string &bytes);
/// Whether a key would tell the two states apart by \a fact.
[[nodiscard]] bool differs(const ConeOfInfluence &cone, FactId fact, const State &one, const State &other);

} // namespace latchkey::proving
