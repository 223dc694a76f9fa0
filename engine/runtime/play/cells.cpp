#include "play/evaluator.h"

#include "model/maths.h"

#include <algorithm>

namespace latchkey {

namespace {

/// The first or the last column that begins with \a wanted, or -1.
double columnOf(const Collection &collection, const Value &wanted, bool isLast)
{
    const std::vector<Value> &cells = collection.cells();
    const std::size_t columns = cells.empty() ? 0 : collection.size(Axis::X);
    for (std::size_t tried = 0; tried < columns; ++tried) {
        const std::size_t column = isLast ? columns - 1 - tried : tried;
        if (cells[column * (cells.size() / columns)].equals(wanted))
            return static_cast<double>(column);
    }
    return -1;
}

} // namespace

Value Evaluator::readCollection(const Expression &expression)
{
    const Value whole = evaluate(expression.operands.front()).convertedTo(Type::Collection);
    const Collection &collection = *whole.collection();
    const std::vector<Value> given = evaluateAll(std::span(expression.operands).subspan(1));

    if (expression.op == Operator::Cell) {
        const Value *cell = collection.find(given);
        return cell ? *cell : Value();
    }
    if (expression.op == Operator::Size)
        return static_cast<double>(
            collection.extent()[given.empty() ? 0 : maths::clampedIndex(given.front().toNumber(), 3)]);
    const Value &wanted = given.front();
    if (expression.op == Operator::KeyAt) {
        const auto index = maths::checkedIndex(wanted.toNumber(), collection.keys().size());
        return index ? collection.keys()[*index] : std::string();
    }
    if (expression.op == Operator::Contains && collection.isDictionary())
        return Value::truth(collection.find(given) != nullptr);

    // Comparing a cell takes about a tenth of the time of computing a value.
    m_work += collection.cells().size() / 10;
    if (expression.op == Operator::Contains)
        return Value::truth(
            std::ranges::any_of(collection.cells(), std::bind_front(&Value::equals, &wanted)));
    return columnOf(collection, wanted, expression.op == Operator::LastIndexOf);
}

} // namespace latchkey
