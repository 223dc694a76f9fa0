#pragma once

#include "verify/symbolic/layout.h"

namespace latchkey::proving {

/// A test, taken apart into terms that each read few slots. The slots of a term can be forgotten as soon as
/// it has been evaluated, so a test of many slots need not be tried with every combination of their codes.
struct Fold
{
    enum class Kind : std::uint8_t {
        Whole,  ///< It has no terms.
        All,    ///< One false term decides.
        Any,    ///< One true term decides.
        Sum,    ///< Only the sum of the terms matters.
        Covers, ///< A hit test. A term is true if its thing may cover the target, and only then does it
                ///< matter.
    };

    struct Term
    {
        std::vector<Level> levels; ///< Ascending.
        const Expression *expression = nullptr;
        ThingId thing; ///< Without an expression, the cover, or else the item that counts if it is carried.
    };

    Fold(const Rules &rules, const Layout &layout, const Test &test);

    [[nodiscard]] Value valueOf(const Term &term, const Rules &rules, const Test &test,
                                const State &state) const;

    Kind kind = Kind::Whole;
    std::vector<Term> terms;
    std::vector<Level> levels; ///< All that the test reads, ascending.
    std::vector<Level> rest;   ///< Those that it reads outside its terms.
};

/// The levels of those facts that have one, ascending.
[[nodiscard]] std::vector<Level> levelsOf(const Layout &layout, std::span<const FactId> facts);

} // namespace latchkey::proving
