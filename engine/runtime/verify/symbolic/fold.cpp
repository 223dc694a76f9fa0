#include "verify/symbolic/fold.h"

#include "model/sortedset.h"
#include "play/scope.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// Finds which of a test's facts a part of its expression reads.
class Reader
{
public:
    Reader(const Rules &rules, const Test &test)
        : m_rules(rules)
        , m_test(test)
    {}

    /// Returns all of the test's facts if it cannot tell which.
    [[nodiscard]] std::vector<FactId> readsOf(const Expression &expression) const
    {
        std::vector<FactId> facts;
        return collect(expression, facts) ? facts : m_test.reads.facts;
    }

    /// The items that a `has` or a `count` is about. Nothing if instances may be among them.
    [[nodiscard]] std::optional<std::vector<FactId>> itemsOf(const Expression &expression) const
    {
        const State none;
        const Scope scope({m_rules.story, none}, {.self = m_test.self});
        std::vector<FactId> items;
        for (const FactId id : m_test.reads.facts) {
            const Fact &fact = m_rules.facts[id];
            if (fact.kind == Fact::Kind::Made)
                return std::nullopt;
            if (fact.isCarried() && scope.matches(expression.thing, {fact.subject}))
                items.push_back(id);
        }
        return items;
    }

private:
    bool collect(const Expression &expression, std::vector<FactId> &facts) const
    {
        using enum Operator;
        const ThingId thing =
            expression.thing.kind == ThingRef::Kind::Self ? m_test.self : expression.thing.thing;
        const auto add = [&](const Fact &wanted) {
            const auto found = std::ranges::find(m_test.reads.facts, wanted,
                                                 [this](FactId id) { return m_rules.facts[id]; });
            if (found != m_test.reads.facts.end())
                facts.push_back(*found);
            return found != m_test.reads.facts.end();
        };
        if (expression.op == Variable)
            return add({Fact::Kind::Variable, expression.variable.value});
        if (expression.op == Property)
            return add({Fact::Kind::Property, thing.value, expression.property.value});
        if (expression.op == Flag)
            return add({Fact::Kind::Flag, thing.value, static_cast<std::uint32_t>(expression.flag)});
        if (expression.op == Has || expression.op == Count) {
            const std::optional<std::vector<FactId>> items = itemsOf(expression);
            if (items)
                facts.insert(facts.end(), items->begin(), items->end());
            return items.has_value();
        }
        return (expression.op == Constant || expression.op >= Conditional)
               && std::ranges::all_of(expression.operands,
                                      [&](const Expression &it) { return collect(it, facts); });
    }

    const Rules &m_rules;
    const Test &m_test;
};

/// The operands of a chain of one operator, on numbers.
void flatten(const Expression &expression, Operator op, std::vector<const Expression *> &parts)
{
    if (expression.op != op || !std::ranges::all_of(expression.operands, [](const Expression &it) {
            return it.type == Type::Number;
        })) {
        parts.push_back(&expression);
        return;
    }
    for (const Expression &operand : expression.operands)
        flatten(operand, op, parts);
}

void foldExpression(Fold &fold, const Rules &rules, const Layout &layout, const Test &test)
{
    using enum Operator;
    const Reader reader(rules, test);
    const Expression *whole = test.expression;
    Operator op = whole->op;
    if (isComparison(op)) {
        const bool isOnTheLeft = whole->operands.front().op == Add || whole->operands.front().op == Count;
        fold.rest = levelsOf(layout, reader.readsOf(whole->operands[isOnTheLeft ? 1 : 0]));
        whole = &whole->operands[isOnTheLeft ? 0 : 1];
        op = Add;
    } else if (op != And && op != Or) {
        return;
    }
    std::vector<const Expression *> parts;
    flatten(*whole, op, parts);
    for (const Expression *part : parts) {
        const auto items = part->op == Count ? reader.itemsOf(*part) : std::nullopt;
        if (!items)
            fold.terms.push_back({levelsOf(layout, reader.readsOf(*part)), part});
        for (const FactId item : items.value_or(std::vector<FactId>()))
            fold.terms.push_back(
                {.levels = levelsOf(layout, {&item, 1}), .thing = {rules.facts[item].subject}});
    }
    fold.kind = op == Add ? Fold::Kind::Sum : (op == And ? Fold::Kind::All : Fold::Kind::Any);
}

void foldCovers(Fold &fold, const Rules &rules, const Layout &layout, const Test &test)
{
    std::map<ThingId, std::vector<FactId>> covers;
    std::vector<FactId> rest;
    for (const FactId id : test.reads.facts) {
        const Fact &fact = rules.facts[id];
        const bool isOfACover = (fact.kind == Fact::Kind::Flag || fact.kind == Fact::Kind::Property)
                                && fact.subject != test.self.value;
        (isOfACover ? covers[{fact.subject}] : rest).push_back(id);
    }
    for (auto &[cover, facts] : covers) {
        facts.insert(facts.end(), rest.begin(), rest.end());
        fold.terms.push_back({.levels = levelsOf(layout, facts), .thing = cover});
    }
    fold.rest = levelsOf(layout, rest);
    fold.kind = Fold::Kind::Covers;
}

} // namespace

std::vector<Level> levelsOf(const Layout &layout, std::span<const FactId> facts)
{
    std::vector<Level> levels;
    for (const FactId fact : facts) {
        if (const std::optional<Level> level = layout.levelOf(fact))
            levels.push_back(*level);
    }
    makeSet(levels);
    return levels;
}

Fold::Fold(const Rules &rules, const Layout &layout, const Test &test)
    : levels(levelsOf(layout, test.reads.facts))
{
    const auto isFlag = [&](FactId fact) { return rules.facts[fact].kind == Fact::Kind::Flag; };
    if (levels.size() < 2) {
        // There is nothing to gain.
    } else if (test.kind == Test::Kind::Holds) {
        foldExpression(*this, rules, layout, test);
    } else if (test.kind == Test::Kind::Hits && test.self) {
        foldCovers(*this, rules, layout, test);
    } else if (test.kind == Test::Kind::CarriesAny && std::ranges::all_of(test.reads.facts, isFlag)) {
        for (const FactId item : test.reads.facts)
            terms.push_back({.levels = levelsOf(layout, {&item, 1}), .thing = {rules.facts[item].subject}});
        kind = Kind::Any;
    }
    if (kind == Kind::Whole || terms.size() < 2) {
        kind = Kind::Whole;
        terms.clear();
        rest = levels;
    }
}

Value Fold::valueOf(const Term &term, const Rules &rules, const Test &test, const State &state) const
{
    if (term.expression)
        return World(rules.story, state).evaluate(*term.expression, test.self);
    return Value::truth(kind == Kind::Covers ? rules.fairness.hits.mayCover(state, term.thing, test.self)
                                             : state.flags[term.thing].has(Flag::Carried));
}

} // namespace latchkey::proving
