#include "verify/rules/deriver.h"

#include "play/world.h"

#include <algorithm>
#include <cmath>

namespace latchkey::proving {

namespace {

/// Doubles represent whole numbers exactly up to far beyond this.
constexpr double largestWhole = 1e12;
constexpr std::size_t mostLeads = 20'000;

bool isWhole(double number)
{
    return number >= 0 && number <= largestWhole && number == std::floor(number);
}

double lengthOf(const std::string &text)
{
    return static_cast<double>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

/// All that a story does with one variable.
struct Usage
{
    /// `v * factor + addend`
    struct Update
    {
        double factor = 1;
        double addend = 0;
    };

    std::vector<Value> comparedWith;
    std::vector<double> lengthComparedWith;
    std::vector<Update> updates;
    bool isOrdered = false; ///< Compared by `<` and its kin.
    bool isOther = false;   ///< Read in a way that none of these describe.
};

class Survey
{
public:
    Survey(const Rules &rules, const std::set<FactId> &written)
        : m_rules(rules)
        , m_initial(State::initial(rules.story))
    {
        for (const FactId id : written) {
            const Fact &fact = rules.facts[id];
            if (fact.kind == Fact::Kind::Variable)
                m_writtenVariables.insert({fact.subject});
            else if (fact.kind == Fact::Kind::Property)
                m_writtenProperties.insert({fact.detail});
        }
    }

    void noteRead(const Expression &expression)
    {
        const bool compares = expression.op >= Operator::Equal && expression.op <= Operator::GreaterOrEqual;
        for (std::size_t side = 0; compares && side < 2; ++side) {
            const Expression &read = expression.operands[side];
            const std::optional<Value> other = constant(expression.operands[1 - side], {});
            if (other && read.op == Operator::Variable) {
                usages[read.variable].comparedWith.push_back(*other);
                usages[read.variable].isOrdered |= expression.op >= Operator::Less;
                return;
            }
            if (other && !other->isText() && read.op == Operator::Len && isText(read.operands.front())) {
                usages[read.operands.front().variable].lengthComparedWith.push_back(other->toNumber());
                return;
            }
        }
        if (expression.op == Operator::Variable)
            usages[expression.variable].isOther = true;
        for (const Expression &operand : expression.operands)
            noteRead(operand);
    }

    void noteWrite(VariableId variable, const Expression &formula, ThingId self)
    {
        if (formula.op == Operator::And && isText(formula.operands.front())
            && formula.operands.front().variable == variable)
            noteRead(formula.operands.back());
        else if (const std::optional<Usage::Update> update = asUpdate(variable, formula, self))
            usages[variable].updates.push_back(*update);
        else
            noteRead(formula);
    }

    std::map<VariableId, Usage> usages;

private:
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
    [[nodiscard]] std::optional<Usage::Update> asUpdate(VariableId variable, const Expression &formula,
                                                        ThingId self) const
    {
        using enum Operator;
        if (formula.op == Variable && formula.variable == variable && !isText(formula))
            return Usage::Update{};
        if (formula.op != Add && formula.op != Subtract && formula.op != Multiply)
            return std::nullopt;
        const std::size_t side = formula.op != Subtract && constant(formula.operands.front(), self) ? 1 : 0;
        std::optional<Usage::Update> update = asUpdate(variable, formula.operands[side], self);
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
    std::set<VariableId> m_writtenVariables;
    std::set<PropertyId> m_writtenProperties;
};

/// The whole numbers from which the updates can lead to a number that the variable is compared with. Returns
/// nothing if they are too many or too large.
std::optional<std::set<double>> leadsOf(const Usage &usage)
{
    std::set<double> leads;
    std::vector<double> open;
    for (const Value &value : usage.comparedWith) {
        if (value.toNumber() > largestWhole)
            return std::nullopt;
        open.push_back(value.toNumber());
    }
    while (!open.empty() && leads.size() < mostLeads) {
        const double lead = open.back();
        open.pop_back();
        if (!isWhole(lead) || !leads.insert(lead).second)
            continue;
        for (const Usage::Update &update : usage.updates)
            open.push_back((lead - update.addend) / update.factor);
    }
    return open.empty() ? std::optional(leads) : std::nullopt;
}

ValueClasses classesOfNumber(const Usage &usage)
{
    ValueClasses classes;
    double lowest = 0;
    double highest = 0;
    for (const Value &value : usage.comparedWith) {
        if (value.isText() || !(std::abs(value.toNumber()) <= largestWhole))
            return classes;
        lowest = std::min(lowest, value.toNumber());
        highest = std::max(highest, value.toNumber());
    }
    const auto all = [&](auto test) { return std::ranges::all_of(usage.updates, test); };
    if (all([](Usage::Update update) { return update.factor >= 1 && update.addend >= 0; }))
        classes.ceiling = highest;
    if (all([](Usage::Update update) { return update.factor >= 1 && update.addend <= 0; }))
        classes.floor = lowest;
    if (classes.ceiling && !usage.isOrdered
        && all([](Usage::Update update) { return isWhole(update.factor) && isWhole(update.addend); }))
        classes.leads = leadsOf(usage);
    return classes;
}

ValueClasses classesOfText(const Usage &usage)
{
    if (usage.isOrdered)
        return {};
    ValueClasses classes{.codes = std::set<std::string>(), .lengthCeiling = -1};
    for (const Value &value : usage.comparedWith)
        classes.codes->insert(value.toText());
    for (const double length : usage.lengthComparedWith)
        classes.lengthCeiling = std::max(*classes.lengthCeiling, length);
    return classes;
}

} // namespace

Value ValueClasses::representative(const Value &value) const
{
    // A class is represented by a value of the other type, so that it never equals a real value.
    if (codes) {
        const std::string text = value.toText();
        const auto code = codes->lower_bound(text);
        if (code != codes->end() && code->starts_with(text))
            return value;
        return std::min(lengthOf(text), std::floor(*lengthCeiling) + 1);
    }
    if (value.isText())
        return value;
    const double number = value.toNumber();
    if ((ceiling && number > *ceiling) || (leads && isWhole(number) && !leads->contains(number)))
        return std::string("above");
    return floor && number < *floor ? Value(std::string("below")) : value;
}

void classifyValues(Rules &rules, const std::set<FactId> &written)
{
    Survey survey(rules, written);
    for (const Test &test : rules.tests) {
        for (const Expression *expression : test.reads.expressions) {
            if (!test.guards.empty())
                survey.noteRead(*expression);
        }
    }
    for (const Rule &rule : rules.rules) {
        for (const Expression *expression : rule.reads.expressions) {
            if (expression == rule.formula)
                survey.noteWrite({rules.facts[rule.fact].subject}, *expression, rule.self);
            else
                survey.noteRead(*expression);
        }
    }
    for (const FactId id : written) {
        const Fact &fact = rules.facts[id];
        if (fact.kind != Fact::Kind::Variable)
            continue;
        const Usage &usage = survey.usages[{fact.subject}];
        if (!usage.isOther) {
            rules.valueClasses[id] = rules.story.variables[{fact.subject}].initial.isText()
                                         ? classesOfText(usage)
                                         : classesOfNumber(usage);
        }
    }
}

} // namespace latchkey::proving
