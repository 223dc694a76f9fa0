#include "verify/rules/indexing.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

using Draws = std::map<const Expression *, Quantizer>;

bool isDraw(const Expression &expression)
{
    return expression.op == Operator::Random || expression.op == Operator::Choose;
}

/// Whether evaluating \a expression again gives the same value, and changes nothing.
bool isPure(const Expression &expression)
{
    return !isDraw(expression) && expression.op != Operator::Call && expression.op != Operator::Lookup
           && std::ranges::all_of(expression.operands, isPure);
}

/// The one `random` of which \a expression is a linear function, if there is one.
const Expression *linearDrawIn(const Expression &expression)
{
    using enum Operator;
    const std::vector<Expression> &operands = expression.operands;
    if (expression.op == Random)
        return std::ranges::all_of(operands, isPure) ? &expression : nullptr;
    if (expression.op == Negate || expression.op == Float)
        return linearDrawIn(operands.front());
    if (expression.op < Add || expression.op > Divide)
        return nullptr;
    if (isPure(operands.back()))
        return linearDrawIn(operands.front());
    return expression.op != Divide && isPure(operands.front()) ? linearDrawIn(operands.back()) : nullptr;
}

/// The `random` that \a expression rounds or compares, if that is all it does with chance.
const Expression *quantizedDrawIn(const Expression &expression)
{
    using enum Operator;
    const std::vector<Expression> &operands = expression.operands;
    if (expression.op == Floor || expression.op == Ceil || expression.op == Round || expression.op == Int)
        return linearDrawIn(operands.front());
    if (!isComparison(expression.op))
        return nullptr;
    if (isPure(operands.back()))
        return linearDrawIn(operands.front());
    return isPure(operands.front()) ? linearDrawIn(operands.back()) : nullptr;
}

/// Adds the draws in \a expression to \a draws. Returns false if one has no quantizer.
bool quantize(const Expression &expression, Draws &draws)
{
    if (const Expression *draw = quantizedDrawIn(expression)) {
        draws[draw] = {&expression};
        return true;
    }
    if (expression.op == Operator::Choose)
        draws[&expression] = {};
    return expression.op != Operator::Random
           && std::ranges::all_of(expression.operands,
                                  [&](const Expression &operand) { return quantize(operand, draws); });
}

/// If every draw in \a reads has a quantizer, adds them to the rules, and makes \a reads read luck instead of
/// chance. Returns whether it is now free of chance.
bool quantize(Rules &rules, const Remarks &remarks, Reads &reads, const Rule *rule, Place place)
{
    Draws draws;
    const auto classes = rule ? rules.valueClasses.find(rule->fact) : rules.valueClasses.end();
    for (const Expression *expression : reads.expressions) {
        const bool isStored = classes != rules.valueClasses.end() && classes->second.thresholds()
                              && expression == rule->formula;
        if (const Expression *draw = isStored ? linearDrawIn(*expression) : nullptr)
            draws[draw] = {expression, &*classes->second.thresholds()};
        else if ((remarks.peeks.contains(expression) && !isPure(*expression))
                 || !quantize(*expression, draws))
            return false;
    }
    // One `set self.x` may be stored in the properties of several things, which have thresholds of their own.
    for (auto &[draw, quantizer] : draws) {
        quantizer.place = place;
        const Quantizer &known = rules.draws.try_emplace(draw, quantizer).first->second;
        if (known.thresholds && quantizer.thresholds && *known.thresholds != *quantizer.thresholds)
            return false;
    }
    std::ranges::replace(reads.facts, Fact::chance, Fact::luck);
    return true;
}

} // namespace

void quantizeDraws(Rules &rules, const Remarks &remarks, std::span<const Rule> opening)
{
    const auto isFreeOfChance = [&](Reads &reads, const Rule *rule, Place place) {
        return !reads.contains(Fact::chance)
               || (rules.chance == Chance::Free && quantize(rules, remarks, reads, rule, place));
    };
    for (const TestId id : rules.tests.ids()) {
        if (Test &test = rules.tests[id]; !test.guards.empty())
            isFreeOfChance(test.reads, nullptr, rules.guards[test.guards.front()].place);
    }
    for (const RuleId id : rules.rules.ids()) {
        Rule &rule = rules.rules[id];
        isFreeOfChance(rule.reads, &rule, rule.place);
    }
    for (Rule rule : opening) {
        if (!isFreeOfChance(rule.reads, &rule, rule.place))
            rules.openingChance = rule.place;
        rules.climb(rule.guard, Guard::root, [&](const Guard &guard) {
            if (!isFreeOfChance(rules.tests[guard.test].reads, nullptr, guard.place))
                rules.openingChance = guard.place;
        });
    }
}

} // namespace latchkey::proving
