#pragma once

#include "model/value.h"

#include <optional>
#include <set>
#include <vector>

namespace latchkey::proving {

/// All that a story does with one variable or property, or with the time.
struct Usage
{
    /// `v * factor + addend`
    struct Update
    {
        double factor = 1;
        double addend = 0;
    };

    bool isText = false;
    std::vector<Value> comparedWith;
    std::vector<double> lengthComparedWith;
    std::vector<Update> updates;
    std::vector<double> divisors; ///< The constants `k` for which `v % k` is read.
    bool isOrdered = false;       ///< Compared by `<` and its kin.
    bool isWhole = true;          ///< An update of a whole number gives a whole number.
    /// A hit test reads it, and tells apart all numbers within the range of `comparedWith`.
    bool isHitTested = false;
    bool hasOtherReads = false; ///< Read in a way that none of these describe.
};

/// Data abstraction for one variable: equivalence classes of the values that no condition can ever tell
/// apart.
class ValueClasses
{
public:
    explicit ValueClasses(const Usage &usage);

    /// The same for all values of a class, and for no others.
    [[nodiscard]] Value representative(const Value &value) const;
    /// For a variable that is only ever set afresh, the numbers that it is compared with, ascending. All
    /// numbers between two neighbours are equivalent.
    [[nodiscard]] const std::optional<std::vector<double>> &thresholds() const { return m_thresholds; }

private:
    void classifyNumbers(const Usage &usage);

    std::optional<double> m_ceiling; ///< All numbers above it are equivalent.
    std::optional<double> m_floor;   ///< All numbers below it are equivalent.
    /// If not 0, numbers beyond the ceiling or the floor are equivalent only if they have the same remainder
    /// by it.
    double m_modulus = 0;
    std::optional<std::vector<double>> m_thresholds;
    /// The whole numbers from each of these up to the next are equivalent. It is ascending, and begins with
    /// 0.
    std::vector<double> m_cuts;
    /// The texts that are tested for. Texts that are not a prefix of one of them differ only by their length.
    std::optional<std::set<std::string>> m_codes;
    double m_lengthCeiling = -1; ///< Among those other texts, all lengths above this are equivalent.
};

} // namespace latchkey::proving
