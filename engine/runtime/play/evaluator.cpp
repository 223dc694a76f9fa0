#include "play/evaluator.h"

#include "play/functions.h"
#include "play/rebind.h"
#include "play/step.h"

#include <algorithm>

namespace latchkey {

std::string fixedPart(const Text &text)
{
    std::string fixed = text.literal;
    for (const Text::Insertion &insertion : std::views::reverse(text.insertions)) {
        if (insertion.value.op == Operator::Constant)
            fixed.insert(insertion.offset, insertion.value.constant.toShownText());
    }
    return fixed;
}

Value Evaluator::evaluate(const Expression &expression)
{
    // Each expression is shallow enough for the stack, but call() puts one inside another.
    constexpr int deepest = 2000;
    if (m_depth == deepest)
        m_scope.refuse(Refusal::Cause::NestedTooDeeply);
    if (m_scope.overrun)
        return {};
    const Rebind depth(m_depth, m_depth + 1);
    Value value = compute(expression);
    m_work += 1 + value.textBytes() / limits::bytesPerValue;
    if (m_work > limits::valuesPerStep)
        m_scope.refuse(Refusal::Cause::TooManyValues);
    return value;
}

std::vector<Value> Evaluator::evaluateAll(std::span<const Expression> expressions)
{
    std::vector<Value> values;
    values.reserve(expressions.size());
    for (const Expression &expression : expressions)
        values.push_back(evaluate(expression));
    return values;
}

Point Evaluator::point(const std::optional<Expression> &x, const std::optional<Expression> &y, Point fallback)
{
    return {x ? number(*x) : fallback.x, y ? number(*y) : fallback.y};
}

Value Evaluator::compute(const Expression &expression)
{
    const std::vector<Expression> &operands = expression.operands;
    switch (expression.op) {
    case Operator::Constant:
        return expression.constant;
    case Operator::Conditional:
        return evaluate(operands[evaluate(operands[0]).isTrue() ? 1 : 2]);
    case Operator::Lookup:
        return lookUp(expression);
    case Operator::Choose:
        return evaluate(
            operands[static_cast<std::size_t>(chance(expression) * static_cast<double>(operands.size()))]);
    case Operator::Random: {
        const double from = operands.size() > 1 ? number(operands.front()) : 0;
        const double to = number(operands.back());
        return from + chance(expression) * (to - from);
    }
    default:
        break;
    }
    if (expression.op < Operator::Random)
        return read(expression);
    if (expression.op >= Operator::Cell)
        return readCollection(expression);

    if (operands.size() == 2) {
        const std::array<Value, 2> pair{evaluate(operands[0]), evaluate(operands[1])};
        Value result = applyOperator(expression.op, pair);
        checkLength(result.textBytes());
        return result;
    }
    Value result = applyOperator(expression.op, evaluateAll(operands));
    if (expression.op == Operator::Replace || expression.op == Operator::Str)
        checkLength(result.textBytes());
    return result;
}

Value Evaluator::read(const Expression &expression)
{
    const World &world = m_scope.world;
    const State &state = world.state();
    switch (expression.op) {
    case Operator::Variable:
        return state.variables[expression.variable];
    case Operator::Property:
        return readProperty(expression, m_scope.one(expression.thing));
    case Operator::Flag: {
        const ThingId thing = m_scope.one(expression.thing);
        return Value::truth(thing && world.has(thing, expression.flag));
    }
    case Operator::Has:
        return Value::truth(static_cast<bool>(m_scope.carried(expression.thing)));
    case Operator::Count:
        return static_cast<double>(std::ranges::count_if(
            state.inventory, [&](ThingId item) { return m_scope.matches(expression.thing, item); }));
    case Operator::Location:
        return world.story().locations[state.location].id;
    case Operator::Hero:
        return world.hero() ? world.id(world.hero()) : std::string();
    case Operator::Home: {
        const ThingId thing = m_scope.one(expression.thing);
        const LocationId home = world.isWalker(thing) ? world.home(thing) : LocationId{};
        return home ? world.story().locations[home].id : std::string();
    }
    case Operator::Carrier: {
        const ThingId thing = m_scope.one(expression.thing);
        const ThingId carrier = thing ? world.attachment(thing).carrier : ThingId{};
        return carrier ? world.id(carrier) : std::string();
    }
    case Operator::LoopIndex:
        return loopIndex(expression.constant.toText());
    case Operator::Time:
        return state.time;
    default:
        return readRealTime(expression);
    }
}

Value Evaluator::readProperty(const Expression &expression, ThingId thing) const
{
    const World &world = m_scope.world;
    if (!thing)
        return expression.type == Type::Text ? Value(std::string()) : Value();

    // A name or label from the story is read without its computed insertions, which could refer back to it.
    const Value &value = world.property(thing, expression.property);
    if (world.state().properties.contains({thing, expression.property}))
        return value;
    if (expression.property == Property::name && !world.definition(thing).name.empty())
        return fixedPart(world.definition(thing).name);
    if (expression.property == Property::name && !value.isTrue())
        return world.id(thing);
    if (expression.property == Property::text && world.definition(thing).kind == ThingKind::Label)
        return fixedPart(world.descriptionText(thing));
    return value;
}

Value Evaluator::loopIndex(const std::string &name) const
{
    for (const Scope::Loop &loop : std::views::reverse(m_scope.loops)) {
        if (name.empty() || loop.name == name)
            return loop.index;
    }
    return 0.0;
}

Value Evaluator::lookUp(const Expression &expression)
{
    const auto &rows = m_scope.world.story().textTables[expression.table].rows;
    const auto row = rows.find(evaluate(expression.operands.front()).toShownText());
    return row == rows.end() ? std::string() : fill(row->second);
}

std::string Evaluator::fill(const Text &text)
{
    std::string filled;
    std::size_t copied = 0;
    for (const Text::Insertion &insertion : text.insertions) {
        filled.append(text.literal, copied, insertion.offset - copied);
        copied = insertion.offset;
        const Value value = evaluate(insertion.value);
        filled += value.isText() ? m_scope.world.translated(value.toText()) : value.toShownText();
        checkLength(filled.size());
    }
    return filled.append(text.literal, copied);
}

void Evaluator::checkLength(std::size_t bytes)
{
    if (bytes > limits::textBytes)
        m_scope.refuse(Refusal::Cause::TextTooLong);
}

double Evaluator::chance(const Expression &site)
{
    m_random += splitmix::stride;
    const Rebind generator(m_random, m_random);
    return m_luck ? m_luck->draw(site, m_random, *this) : splitmix::drawOf(m_random);
}

} // namespace latchkey
