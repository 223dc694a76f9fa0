#include "verify/rules/indexing.h"

#include "model/sortedset.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// Finds all that the rules do with one variable that holds a typed text.
class ComparisonFinder
{
public:
    ComparisonFinder(const Rules &rules, FactId typed)
        : m_rules(rules)
        , m_typed(typed)
        , m_variable{rules.facts[typed].subject}
    {}

    void note(const Reads &reads, ThingId self)
    {
        if (!reads.contains(m_typed))
            return;
        for (const Expression *expression : reads.expressions)
            note(*expression, self);
    }

    std::vector<Comparison> comparisons;
    std::vector<FactId> facts; ///< The variables that it is compared with.
    bool isComplete = true;    ///< It is read in no other way.

private:
    /// Whether \a expression is the variable, after conversions that the texts which are tried allow for.
    [[nodiscard]] bool isTyped(const Expression &expression) const
    {
        using enum Operator;
        const bool converts =
            std::ranges::count(std::array{Lower, Upper, Trim, Str, Int, Float}, expression.op) > 0;
        return converts ? isTyped(expression.operands.front())
                        : expression.op == Variable && expression.variable == m_variable;
    }

    /// Whether \a expression is computed from constants and other global variables alone, which it adds.
    bool addInputsOf(const Expression &expression)
    {
        if (expression.op == Operator::Variable) {
            const auto fact =
                std::ranges::find(m_rules.facts, Fact{Fact::Kind::Variable, expression.variable.value});
            facts.push_back(FactId::at(fact - m_rules.facts.begin()));
            return expression.variable != m_variable && !m_rules.dead.contains(facts.back())
                   && m_rules.story.variables[expression.variable].scope != Variable::Scope::Local;
        }
        return (expression.op == Operator::Constant || expression.op >= Operator::Conditional)
               && std::ranges::all_of(expression.operands,
                                      std::bind_front(&ComparisonFinder::addInputsOf, this));
    }

    void note(const Expression &expression, ThingId self)
    {
        const std::vector<Expression> &operands = expression.operands;
        const bool compares = isComparison(expression.op);
        for (std::size_t side = 0; compares && side < 2; ++side) {
            const Expression &read = operands[side];
            const Expression &other = operands[1 - side];
            const bool isOfLength = read.op == Operator::Len;
            if (!isTyped(isOfLength ? read.operands.front() : read))
                continue;
            const bool ordersTexts = expression.op >= Operator::Less && read.type != Type::Number;
            isComplete &= addInputsOf(other) && !ordersTexts;
            comparisons.push_back({&expression, &other, isOfLength, self});
            return;
        }
        isComplete &= !isTyped(expression);
        for (const Expression &operand : operands)
            note(operand, self);
    }

    const Rules &m_rules;
    FactId m_typed;
    VariableId m_variable;
};

/// Whether \a compared may change between the typing of \a rule and the comparison.
bool mayChangeMeanwhile(const Rules &rules, const Rule &rule, FactId compared)
{
    // A dead variable is read only by the command that sets it.
    return std::ranges::any_of(rules.writers[compared], [&](RuleId writer) {
        return !rules.dead.contains(rule.fact) || rules.rules[writer].move == rule.move;
    });
}

} // namespace

void listComparisons(Rules &rules)
{
    for (const RuleId id : rules.rules.ids()) {
        Rule &rule = rules.rules[id];
        if (!rule.otherTexts)
            continue;
        if (rules.facts[rule.fact].kind != Fact::Kind::Variable) {
            rule.reads.facts.push_back(rule.otherTexts);
            continue;
        }
        ComparisonFinder finder(rules, rule.fact);
        for (const Test &test : rules.tests) {
            if (!test.guards.empty())
                finder.note(test.reads, test.self);
        }
        for (const Rule &other : rules.rules)
            finder.note(other.reads, other.self);
        makeSet(finder.facts);
        const auto mayChange = std::bind_front(mayChangeMeanwhile, std::cref(rules), std::cref(rule));
        std::erase(finder.facts, rule.fact);
        rule.reads.facts.insert(rule.reads.facts.end(), finder.facts.begin(), finder.facts.end());
        if (!finder.isComplete || std::ranges::any_of(finder.facts, mayChange))
            rule.reads.facts.push_back(rule.otherTexts);
        rules.comparisons[{rules.facts[rule.fact].subject}] = std::move(finder.comparisons);
    }
}

} // namespace latchkey::proving
