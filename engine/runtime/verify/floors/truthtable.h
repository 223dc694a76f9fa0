#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace latchkey::proving {

/// A bit for each of a location's switched floors and obstacles. It is set if that one is active.
using Setting = std::uint32_t;

[[nodiscard]] constexpr bool hasBit(Setting setting, std::size_t bit)
{
    return ((setting >> bit) & 1U) != 0;
}

enum class Truth : std::uint8_t { No, Yes, DontCare };

/// A row for each Setting.
using TruthTable = std::vector<Truth>;

/// A product term: the settings whose bits in `mask` are those of `bits`.
struct Term
{
    Setting mask = 0;
    Setting bits = 0;
};

/// Prime implicants that together cover the rows that are Yes. They are found greedily, and need not be the
/// fewest.
[[nodiscard]] std::vector<Term> termsOf(const TruthTable &table);

} // namespace latchkey::proving
