#pragma once

#include "verify/space/keys.h"

namespace latchkey::proving {

/// Recognises the steps that enter part of a puzzle's answer before the player has learned its clue. The
/// answer consists of the facts that the conditions before the clue read, without those that the clue depends
/// on.
class Spoilers
{
public:
    /// The ways of telling spoilers that a search should try in turn, the strictest first. There is none if
    /// the cone has no clue left that can be false.
    [[nodiscard]] static std::vector<Spoilers> byStrictness(const ConeOfInfluence &cone);

    [[nodiscard]] bool isSpoiler(const State &before, const Transition &step) const;

private:
    /// How far the dependencies of the conditions are followed.
    enum class Depth : std::uint8_t {
        Whole,  ///< Also includes the preconditions of the commands that write the answer.
        Direct, ///< Only what the written values are computed from, and what sheets read.
    };

    struct Riddle
    {
        TestId isUnknown;
        std::set<FactId> answer;
    };

    Spoilers(const ConeOfInfluence &cone, Depth depth);

    /// The transitive dependencies of \a facts, including themselves, without the position, chance and the
    /// clock.
    [[nodiscard]] std::set<FactId> coneOf(std::vector<FactId> facts, Depth depth) const;

    const ConeOfInfluence &m_cone;
    std::vector<Riddle> m_riddles;
};

} // namespace latchkey::proving
