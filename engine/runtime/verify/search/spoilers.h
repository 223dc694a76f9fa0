#pragma once

#include "verify/space/keys.h"

namespace latchkey::proving {

/// Recognises the steps that enter part of a puzzle's answer before the player has learned its clue. The
/// answer consists of the facts that the conditions before the clue read, without those that the clue depends
/// on.
class Spoilers
{
public:
    /// How far the dependencies of those conditions are followed.
    enum class Depth : std::uint8_t {
        Whole,  ///< Also includes the preconditions of the commands that write the answer.
        Direct, ///< Only what the written values are computed from, and what sheets read.
    };

    Spoilers(const ConeOfInfluence &cone, Depth depth);

    /// Whether the cone has no clue left that can be false.
    [[nodiscard]] bool isEmpty() const { return m_riddles.empty(); }
    [[nodiscard]] bool isSpoiler(const State &before, const Transition &step) const;

private:
    struct Riddle
    {
        TestId isUnknown;
        std::set<FactId> answer;
    };

    /// The transitive dependencies of \a facts, including themselves, without the position, chance and the
    /// clock.
    [[nodiscard]] std::set<FactId> coneOf(std::vector<FactId> facts, Depth depth) const;

    const ConeOfInfluence &m_cone;
    std::vector<Riddle> m_riddles;
};

} // namespace latchkey::proving
