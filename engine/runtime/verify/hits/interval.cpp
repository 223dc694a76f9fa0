#include "verify/hits/interval.h"

#include "play/functions.h"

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

/// Constant folding, for arithmetic on numbers.
std::optional<double> foldedNumber(const Expression &expression)
{
    if (expression.op == Operator::Constant && !expression.constant.isText())
        return expression.constant.toNumber();
    if (expression.op < Operator::Add || expression.op > Operator::Sqrt)
        return std::nullopt;
    std::vector<Value> operands;
    for (const Expression &operand : expression.operands) {
        const std::optional<double> number = foldedNumber(operand);
        if (!number)
            return std::nullopt;
        operands.emplace_back(*number);
    }
    return applyOperator(expression.op, operands).toNumber();
}

} // namespace

std::optional<std::vector<Value>> valuesOf(const Expression &expression)
{
    const std::vector<Expression> &operands = expression.operands;
    if (expression.op != Operator::Conditional && expression.op != Operator::Choose) {
        if (expression.op == Operator::Constant)
            return std::vector{expression.constant};
        const std::optional<double> folded = foldedNumber(expression);
        return folded ? std::optional(std::vector<Value>{*folded}) : std::nullopt;
    }
    std::vector<Value> values;
    for (const Expression &branch :
         operands | std::views::drop(expression.op == Operator::Conditional ? 1 : 0)) {
        const std::optional<std::vector<Value>> ofBranch = valuesOf(branch);
        if (!ofBranch)
            return std::nullopt;
        values.insert(values.end(), ofBranch->begin(), ofBranch->end());
    }
    return values;
}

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
