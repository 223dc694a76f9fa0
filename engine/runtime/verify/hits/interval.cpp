#include "verify/hits/interval.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace latchkey {

namespace {

Interval around(std::initializer_list<double> numbers)
{
    if (std::ranges::any_of(numbers, [](double number) { return std::isnan(number); }))
        return {};
    return {std::min(numbers), std::max(numbers)};
}

} // namespace

Interval boundsOf(const Expression &expression)
{
    using enum Operator;
    if (expression.type != Type::Number)
        return {};
    if (expression.op == Constant)
        return around({expression.constant.toNumber()});
    if (expression.operands.empty())
        return {};
    std::vector<Interval> all;
    std::ranges::transform(expression.operands, std::back_inserter(all), boundsOf);
    const Interval a = all.front();
    const Interval b = all.back();
    switch (expression.op) {
    case Random:
        return all.size() == 1 ? a.united({0, 0}) : a.united(b);
    case Conditional:
    case Clamp:
        return all[1].united(b);
    case Choose:
        return std::accumulate(all.begin(), all.end(), a, std::mem_fn(&Interval::united));
    case Add:
        return around({a.low + b.low, a.high + b.high});
    case Subtract:
        return around({a.low - b.high, a.high - b.low});
    case Multiply:
        return around({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
    case Remainder:
        return b.united({-b.high, -b.low});
    case Negate:
        return {-a.high, -a.low};
    case Floor:
    case Ceil:
    case Round:
    case Int:
        return {std::floor(a.low), std::ceil(a.high)};
    case Sin:
    case Cos:
        return {-1, 1};
    default:
        return {};
    }
}

} // namespace latchkey
