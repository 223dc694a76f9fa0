#include "verify/rules/valueclasses.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace latchkey::proving {

namespace {

/// Doubles represent whole numbers exactly up to far beyond this.
constexpr double largestWhole = 1e12;
constexpr std::size_t mostCuts = 20'000;
constexpr double largestModulus = 10'000;

bool isWhole(double number)
{
    return number >= 0 && number <= largestWhole && number == std::floor(number);
}

/// The points at which a comparison changes its result, and all from which an update leads across one of
/// them. Empty if they are too many.
std::vector<double> cutsOf(const Usage &usage)
{
    std::set<double> cuts{0};
    std::vector<double> open;
    for (const Value &value : usage.comparedWith)
        open.insert(open.end(), {std::ceil(value.toNumber()), std::floor(value.toNumber()) + 1});
    while (!open.empty() && cuts.size() < mostCuts) {
        const double cut = open.back();
        open.pop_back();
        if (cut <= 0 || !cuts.insert(cut).second)
            continue;
        for (const Usage::Update &update : usage.updates)
            open.push_back(std::ceil((cut - update.addend) / update.factor));
    }
    return open.empty() ? std::vector(cuts.begin(), cuts.end()) : std::vector<double>();
}

/// The least common multiple of the divisors, if whole numbers with the same remainder by it keep that under
/// every update.
std::optional<double> modulusOf(const Usage &usage)
{
    double modulus = 1;
    for (const double divisor : usage.divisors) {
        if (!isWhole(divisor) || divisor == 0 || divisor > largestModulus || modulus > largestModulus)
            return std::nullopt;
        modulus = static_cast<double>(std::lcm(std::llround(modulus), std::llround(divisor)));
    }
    const auto keepsRemainders = [](Usage::Update update) {
        return update.factor == 1 && isWhole(std::abs(update.addend));
    };
    return std::ranges::all_of(usage.updates, keepsRemainders) ? std::optional(modulus) : std::nullopt;
}

} // namespace

ValueClasses::ValueClasses(const Usage &usage)
{
    if (!usage.isText) {
        classifyNumbers(usage);
    } else if (!usage.isOrdered && usage.divisors.empty()) {
        m_codes.emplace();
        for (const Value &value : usage.comparedWith)
            m_codes->insert(value.toText());
        for (const double length : usage.lengthComparedWith)
            m_lengthCeiling = std::max(m_lengthCeiling, length);
    }
}

void ValueClasses::classifyNumbers(const Usage &usage)
{
    std::set<double> constants;
    for (const Value &value : usage.comparedWith) {
        if (value.isText() || !(std::abs(value.toNumber()) <= largestWhole))
            return;
        constants.insert(value.toNumber());
    }
    if (!usage.divisors.empty()) {
        m_modulus = modulusOf(usage).value_or(0);
        if (m_modulus == 0)
            return;
    } else if (usage.updates.empty()) {
        m_thresholds.emplace(constants.begin(), constants.end());
        return;
    }
    constants.insert(0);
    const auto all = [&](auto test) { return std::ranges::all_of(usage.updates, test); };
    if (all([](Usage::Update update) { return update.factor >= 1 && update.addend >= 0; }))
        m_ceiling = *constants.rbegin();
    if (all([](Usage::Update update) { return update.factor >= 1 && update.addend <= 0; }))
        m_floor = *constants.begin();
    if (m_ceiling && usage.isWhole && !usage.isHitTested && m_modulus == 0
        && all([](Usage::Update update) { return isWhole(update.factor) && isWhole(update.addend); }))
        m_cuts = cutsOf(usage);
}

// A class is represented by one of its members, or by a value of the other type, which never equals a real
// one.
Value ValueClasses::representative(const Value &value) const
{
    if (m_codes) {
        const std::string text = value.toText();
        const auto code = m_codes->lower_bound(text);
        if (code != m_codes->end() && code->starts_with(text))
            return value;
        return std::min(static_cast<double>(characterCount(text)), std::floor(m_lengthCeiling) + 1);
    }
    const double number = value.toNumber();
    if (value.isText() || std::isnan(number))
        return value;
    if (m_thresholds) {
        const auto next = std::ranges::lower_bound(*m_thresholds, number);
        const bool isThreshold = next != m_thresholds->end() && *next == number;
        return isThreshold ? value : Value('<' + std::to_string(next - m_thresholds->begin()));
    }
    const bool isAbove = m_ceiling && number > *m_ceiling;
    if (!isAbove && !m_cuts.empty() && isWhole(number))
        return *(std::ranges::upper_bound(m_cuts, number) - 1);
    if (!isAbove && !(m_floor && number < *m_floor))
        return value;
    return (isAbove ? '+' : '-') + (m_modulus == 0 ? "" : Value(std::fmod(number, m_modulus)).toText());
}

} // namespace latchkey::proving
