#include "verify/floors/truthtable.h"

#include <algorithm>
#include <ranges>

namespace latchkey::proving {

std::vector<Term> termsOf(const TruthTable &table)
{
    const auto rows = static_cast<Setting>(table.size());
    const auto covers = [](Term term, Setting row) { return ((row ^ term.bits) & term.mask) == 0; };
    const auto isImplicant = [&](Term term) {
        return std::ranges::none_of(std::views::iota(Setting{0}, rows), [&](Setting row) {
            return covers(term, row) && table[row] == Truth::No;
        });
    };
    std::vector<Term> terms;
    for (Setting row = 0; row < rows; ++row) {
        if (table[row] != Truth::Yes || std::ranges::any_of(terms, [&](Term it) { return covers(it, row); }))
            continue;
        Term term{rows - 1, row};
        for (Setting bit = 1; bit < rows; bit <<= 1U) {
            if (const Term wider{term.mask & ~bit, row}; isImplicant(wider))
                term = wider;
        }
        terms.push_back(term);
    }
    return terms;
}

} // namespace latchkey::proving
