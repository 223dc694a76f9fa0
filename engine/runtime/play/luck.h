#pragma once

#include <cstdint>

namespace latchkey {

class Evaluator;
struct Expression;

/// SplitMix64, whose whole state is one number that a save can hold. Each draw first adds `stride` to it.
namespace splitmix {

inline constexpr std::uint64_t stride = 0x9E3779B97F4A7C15;

/// The number that \a state draws: from 0 up to, but not including, 1.
[[nodiscard]] constexpr double drawOf(std::uint64_t state)
{
    state = (state ^ (state >> 30U)) * 0xBF58476D1CE4E5B9;
    state = (state ^ (state >> 27U)) * 0x94D049BB133111EB;
    return static_cast<double>((state ^ (state >> 31U)) >> 11U) * 0x1p-53;
}

} // namespace splitmix

/// Decides what `random` and `choose` draw. This lets a proof play every outcome of a command.
class Luck
{
public:
    virtual ~Luck() = default;

    /// The draw of the expression \a site, which the game would take from the state \a generator. It may use
    /// \a evaluator; draws that this causes do not advance the game's generator.
    [[nodiscard]] virtual double draw(const Expression &site, std::uint64_t generator,
                                      Evaluator &evaluator) = 0;
};

} // namespace latchkey
