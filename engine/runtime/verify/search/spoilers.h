#pragma once

#include "verify/search/coneofinfluence.h"

namespace latchkey::proving {

/// Tells the steps that enter part of an answer while its clue is still false. The answer is what the
/// conditions before the clue read, other than what the clue itself depends on.
class Spoilers
{
public:
    /// How far back from those conditions the answer reaches.
    enum class Depth : std::uint8_t {
        Whole,  ///< Also all that the commands which write it need.
        Direct, ///< Only what the written values are computed from, and what sheets read.
    };

    Spoilers(const ConeOfInfluence &cone, Depth depth);

    /// Whether no clue is left that can be false.
    [[nodiscard]] bool isEmpty() const { return m_riddles.empty(); }
    [[nodiscard]] bool isSpoiler(const State &before, const Transition &step) const;

private:
    struct Riddle
    {
        TestId isUnknown;
        std::set<FactId> answer;
    };

    /// \a facts, and all that they depend on, but for the player's position.
    [[nodiscard]] std::set<FactId> coneOf(std::vector<FactId> facts, Depth depth) const;

    const ConeOfInfluence &m_cone;
    std::vector<Riddle> m_riddles;
};

} // namespace latchkey::proving
