#include "verify/rules/indexing.h"

#include "play/world.h"

#include <algorithm>
#include <cmath>

namespace latchkey::proving {

namespace {

class UsageAnalysis
{
public:
    UsageAnalysis(const Rules &rules, const std::set<FactId> &written)
        : m_rules(rules)
        , m_initial(State::initial(rules.story))
    {
        for (const FactId id : rules.facts.ids()) {
            const Fact &fact = rules.facts[id];
            if (fact.kind == Fact::Kind::Variable || fact.kind == Fact::Kind::Property)
                m_facts[fact] = id;
            if (fact.kind == Fact::Kind::Variable && written.contains(id))
                m_writtenVariables.insert({fact.subject});
            else if (fact.kind == Fact::Kind::Property && written.contains(id))
                m_writtenProperties.insert({fact.detail});
        }
        usages[Fact::time] = {.updates = {{.addend = 1}}, .isWhole = false};
    }

    /// Notes all reads of a test or a rule. \a written is the fact that \a formula is stored in, if any.
    void note(const Reads &reads, ThingId self, const Expression *formula = nullptr, FactId written = {})
    {
        for (const Expression *expression : reads.expressions) {
            if (expression == formula)
                noteWrite(written, *expression, self);
            else
                noteRead(*expression, self);
        }
        if (!formula || !asUpdate(written, *formula, self))
            noteUnnamedReads(reads, self);
    }

    /// A hit test tells all places on the stage apart, but none beside it.
    void noteHitTest(const Test &test)
    {
        for (const FactId id : test.reads.facts) {
            const Fact &fact = m_rules.facts[id];
            if (fact.kind != Fact::Kind::Property)
                continue;
            const Interval onStage = fact.detail <= Property::y.value
                                         ? m_rules.fairness.hits.onStage({fact.subject}, {fact.detail})
                                         : Interval();
            Usage &usage = usages[id];
            usage.comparedWith.insert(usage.comparedWith.end(), {onStage.low, onStage.high});
            usage.isHitTested = true;
        }
    }

    std::map<FactId, Usage> usages;
    std::multimap<FactId, FactId> equated; ///< The facts that are tested for being equal, both ways round.
    std::set<FactId> entered;              ///< The facts that are appended to or updated.
    /// The variables that the time is measured from, each with the longest time that is asked about.
    std::map<FactId, double> stopwatches;
    /// The formulas that store the time plus some seconds, each with the fact that it writes.
    std::map<const Expression *, std::pair<FactId, double>> starts;

private:
    /// A property is also read where no expression names it, such as by a hit test or through a pick.
    void noteUnnamedReads(const Reads &reads, ThingId self)
    {
        std::set<FactId> named;
        const bool isClear = std::ranges::all_of(reads.expressions, [&](const Expression *expression) {
            return listProperties(*expression, self, named);
        });
        for (const FactId fact : reads.facts) {
            const Fact &read = m_rules.facts[fact];
            if (read.kind == Fact::Kind::Property
                && (!isClear || !named.contains(fact) || read.detail < Property::firstCustom.value))
                usages[fact].hasOtherReads = true;
        }
    }

    void noteRead(const Expression &expression, ThingId self)
    {
        const std::vector<Expression> &operands = expression.operands;
        const bool compares = isComparison(expression.op);
        for (std::size_t side = 0; compares && side < 2; ++side) {
            if (noteStopwatch(operands[side], operands[1 - side]))
                return;
            const Expression &read = operands[side];
            const std::optional<Value> other = constant(operands[1 - side], {});
            if (const FactId fact = factOf(read, self); other && fact) {
                usages[fact].comparedWith.push_back(*other);
                usages[fact].isOrdered |= expression.op >= Operator::Less;
                return;
            }
            if (other && !other->isText() && read.op == Operator::Len && isText(read.operands.front())) {
                usages[factOf(read.operands.front(), self)].lengthComparedWith.push_back(other->toNumber());
                return;
            }
        }
        if (expression.op == Operator::Equal || expression.op == Operator::NotEqual) {
            const FactId left = factOf(operands.front(), self);
            if (const FactId right = factOf(operands.back(), self); left && right) {
                equated.insert({{left, right}, {right, left}});
                usages.insert({{left, {}}, {right, {}}});
                return;
            }
        }
        if (expression.op == Operator::Remainder && operands.front().type == Type::Number) {
            const std::optional<Value> divisor = constant(operands.back(), {});
            if (const FactId fact = factOf(operands.front(), self); fact && divisor && !divisor->isText()) {
                usages[fact].divisors.push_back(divisor->toNumber());
                return;
            }
        }
        if (const FactId fact = factOf(expression, self))
            usages[fact].hasOtherReads = true;
        for (const Expression &operand : operands)
            noteRead(operand, self);
    }

    /// Recognises `time - v` beside a constant, and `time` beside `v` or `v` plus a constant.
    bool noteStopwatch(const Expression &one, const Expression &other)
    {
        const auto note = [this](const Expression &variable, const Expression &rest,
                                 std::optional<Value> seconds) {
            const FactId fact =
                variable.op == Operator::Variable && !isText(variable) ? factOf(variable, {}) : FactId{};
            if (rest.op != Operator::Time || !fact || !seconds || !std::isfinite(seconds->toNumber())
                || seconds->isText())
                return false;
            double &longest = stopwatches[fact];
            longest = std::max(longest, seconds->toNumber());
            return true;
        };
        if (one.op == Operator::Subtract)
            return note(one.operands.back(), one.operands.front(), constant(other, {}));
        return other.op == Operator::Add
                   ? note(other.operands.front(), one, constant(other.operands.back(), {}))
                   : note(other, one, 0.0);
    }

    void noteWrite(FactId fact, const Expression &formula, ThingId self)
    {
        if (formula.op == Operator::And && isText(formula.operands.front())
            && factOf(formula.operands.front(), self) == fact) {
            noteRead(formula.operands.back(), self);
            entered.insert(fact);
        } else if (const std::optional<Usage::Update> update = asUpdate(fact, formula, self)) {
            usages[fact].updates.push_back(*update);
            entered.insert(fact);
        } else if (const std::optional<Usage::Update> start = asUpdate(Fact::time, formula, self);
                   start && start->factor == 1) {
            starts[&formula] = {fact, start->addend};
        } else {
            noteRead(formula, self);
        }
    }

    /// The fact whose value \a expression is, if that is certain.
    [[nodiscard]] FactId factOf(const Expression &expression, ThingId self) const
    {
        if (expression.op == Operator::Time)
            return Fact::time;
        const ThingId thing = expression.thing.kind == ThingRef::Kind::Self ? self : expression.thing.thing;
        auto fact = m_facts.end();
        if (expression.op == Operator::Variable)
            fact = m_facts.find({Fact::Kind::Variable, expression.variable.value});
        else if (expression.op == Operator::Property && thing)
            fact = m_facts.find({Fact::Kind::Property, thing.value, expression.property.value});
        return fact == m_facts.end() ? FactId{} : fact->second;
    }

    /// Adds the properties that \a expression names to \a named. Returns false if it may read others too.
    bool listProperties(const Expression &expression, ThingId self, std::set<FactId> &named) const
    {
        if (expression.op == Operator::Property && !*named.insert(factOf(expression, self)).first)
            return false;
        return expression.op != Operator::Instance
               && std::ranges::all_of(expression.operands, [&](const Expression &operand) {
                      return listProperties(operand, self, named);
                  });
    }

    [[nodiscard]] bool isText(const Expression &expression) const
    {
        return expression.op == Operator::Variable && m_initial.variables[expression.variable].isText();
    }

    [[nodiscard]] std::optional<Value> constant(const Expression &expression, ThingId self) const
    {
        const bool isOwn = expression.thing.kind == ThingRef::Kind::Self && self;
        const bool isFixed =
            expression.op == Operator::Constant
            || (expression.op == Operator::Negate && constant(expression.operands.front(), self))
            || (expression.op == Operator::Variable && !m_writtenVariables.contains(expression.variable))
            || (expression.op == Operator::Property && isOwn
                && !m_writtenProperties.contains(expression.property));
        return isFixed ? std::optional(World(m_rules.story, m_initial).evaluate(expression, self))
                       : std::nullopt;
    }

    /// Recognises `v`, `v * k`, and either of them plus or minus a constant. Sums and products may be written
    /// either way round.
    [[nodiscard]] std::optional<Usage::Update> asUpdate(FactId fact, const Expression &formula,
                                                        ThingId self) const
    {
        using enum Operator;
        if (factOf(formula, self) == fact && formula.type == Type::Number)
            return Usage::Update{};
        if (formula.op != Add && formula.op != Subtract && formula.op != Multiply)
            return std::nullopt;
        const std::size_t side = formula.op != Subtract && constant(formula.operands.front(), self) ? 1 : 0;
        std::optional<Usage::Update> update = asUpdate(fact, formula.operands[side], self);
        const std::optional<Value> operand = constant(formula.operands[1 - side], self);
        if (!update || update->addend != 0 || !operand || operand->isText()
            || !std::isfinite(operand->toNumber()) || (formula.op == Multiply && update->factor != 1))
            return std::nullopt;
        (formula.op == Multiply ? update->factor : update->addend) =
            formula.op == Subtract ? -operand->toNumber() : operand->toNumber();
        return update;
    }

    const Rules &m_rules;
    State m_initial;
    std::map<Fact, FactId> m_facts; ///< The variables and properties.
    std::set<VariableId> m_writtenVariables;
    std::set<PropertyId> m_writtenProperties;
};

/// The tests that keep \a secret as it is for good, once they fail: one for each rule that writes it. Nothing
/// if a rule has none.
std::optional<std::vector<TestId>> locksOf(const Rules &rules, FactId secret)
{
    const auto locks = [&](TestId id) {
        const Test &test = rules.tests[id];
        if ((test.kind != Test::Kind::Is && test.kind != Test::Kind::Holds) || test.reads.facts.size() != 1)
            return false;
        const FactId read = test.reads.facts.front();
        const auto enables = [&](RuleId writer) { return rules.rules[writer].mayEnable(id); };
        return read == secret
               || (rules.oneWay.contains(read) && rules.facts[read].kind == Fact::Kind::Variable
                   && std::ranges::none_of(rules.writers[read], enables));
    };
    std::vector<TestId> tests;
    for (const RuleId writer : rules.writers[secret]) {
        TestId lock;
        rules.climb(rules.rules[writer].guard, Guard::root,
                    [&](const Guard &guard) { lock = locks(guard.test) ? guard.test : lock; });
        if (!lock)
            return std::nullopt;
        tests.push_back(lock);
    }
    return tests;
}

/// As in a timed automaton, only the time since a stopwatch was started matters, and only up to a limit. That
/// holds if the classes of the time itself tell what starting it does.
void classifyStopwatches(Rules &rules, UsageAnalysis &analysis)
{
    Usage &time = analysis.usages[Fact::time];
    for (const auto &[formula, start] : analysis.starts) {
        time.hasOtherReads |= !analysis.stopwatches.contains(start.first);
        for (const Value &value : analysis.usages[start.first].comparedWith)
            time.comparedWith.emplace_back(value.toNumber() - start.second);
    }
    for (const auto &[fact, longest] : analysis.stopwatches) {
        Usage &usage = analysis.usages[fact];
        time.comparedWith.emplace_back(rules.story.variables[{rules.facts[fact].subject}].initial.toNumber()
                                       + longest);
        for (const RuleId writer : rules.writers[fact]) {
            const Rule &rule = rules.rules[writer];
            if (rule.value)
                time.comparedWith.emplace_back(rule.value->toNumber() + longest);
            usage.hasOtherReads |= !rule.value && !analysis.starts.contains(rule.formula);
        }
        usage.hasOtherReads |= !usage.divisors.empty() || analysis.equated.contains(fact);
        time.hasOtherReads |= usage.hasOtherReads;
        if (!usage.hasOtherReads)
            rules.timing.stopwatches[fact] = longest;
    }
}

} // namespace

void classifyValues(Rules &rules, const std::set<FactId> &written)
{
    UsageAnalysis analysis(rules, written);
    for (const Test &test : rules.tests) {
        if (!test.guards.empty() && test.kind == Test::Kind::Hits)
            analysis.noteHitTest(test);
        else if (!test.guards.empty())
            analysis.note(test.reads, test.self);
    }
    for (const Rule &rule : rules.rules)
        analysis.note(rule.reads, rule.self, rule.formula, rule.fact);

    classifyStopwatches(rules, analysis);

    const State initial = State::initial(rules.story);
    for (auto &[fact, usage] : analysis.usages) {
        if (usage.hasOtherReads || (fact != Fact::time && !written.contains(fact)))
            continue;
        usage.isText = rules.valueOf(fact, initial).isText();
        if (usage.isHitTested && (usage.updates.empty() || rules.facts[fact].detail > Property::y.value))
            continue;
        const auto [first, last] = analysis.equated.equal_range(fact);
        if (first == last) {
            rules.valueClasses.emplace(fact, usage);
            continue;
        }
        const FactId secret = first->second;
        const bool isOnlyOne =
            std::all_of(first, last, [secret](const auto &pair) { return pair.second == secret; });
        const bool isEntered = analysis.entered.contains(fact) && !analysis.entered.contains(secret);
        const bool areVariables = rules.facts[fact].kind == Fact::Kind::Variable
                                  && rules.facts[secret].kind == Fact::Kind::Variable;
        if (const auto locks = locksOf(rules, secret);
            locks && isOnlyOne && isEntered && areVariables && !rules.dead.contains(secret))
            rules.keypads[fact] = {usage, secret, *locks};
    }
}

} // namespace latchkey::proving
