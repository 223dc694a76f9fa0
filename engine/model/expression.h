#pragma once

#include "model/ids.h"
#include "model/value.h"

#include <vector>

namespace latchkey {

enum class Operator : std::uint8_t {
    Constant,
    // These read the game.
    Variable,
    Property,
    Flag,
    Has,      ///< Whether `thing` matches a carried item.
    Count,    ///< How many carried items `thing` matches.
    Location, ///< The id of the current location.
    Time,
    LoopIndex, ///< Of the loop named by `constant`, or of the innermost if that is empty.
    Lookup,    ///< The row of `table` whose key is the operand.
    // These draw on chance.
    Random,
    Choose,
    // The rest depend on their operands alone.
    Conditional,
    Or,
    And, ///< Joins if either side is a text.
    Not,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Negate,
    Min,
    Max,
    Clamp,
    Abs,
    Floor,
    Ceil,
    Round,
    Sqrt,
    Int,
    Float,
    Str,
    Len,
    Mid,
    Trim,
    TokenAt,
};

/// A checked expression tree. The operator says which of the other fields count.
struct Expression
{
    Operator op = Operator::Constant;
    Type type = Type::Number;
    Flag flag = Flag::Visible;
    VariableId variable;
    PropertyId property;
    TextTableId table;
    ThingRef thing;
    Value constant;
    std::vector<Expression> operands;

    static Expression of(Value value) { return {.type = value.type(), .constant = std::move(value)}; }
};

/// What a player reads: translated already, with its `${...}` still to be filled in.
struct Text
{
    struct Insertion
    {
        std::size_t offset = 0; ///< Into `literal`; ascending.
        Expression value;
    };

    std::string literal;
    std::vector<Insertion> insertions;

    [[nodiscard]] bool empty() const { return literal.empty() && insertions.empty(); }
};

} // namespace latchkey
