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
    Hero,     ///< The id of the current hero.
    Home,     ///< The id of the location that the walker `thing` is in.
    Carrier,  ///< The id of the thing that `thing` is attached to.
    Time,
    LoopIndex, ///< Of the loop named by `constant`, or of the innermost if that is empty.
    Lookup,    ///< The row of `table` whose key is the operand.
    LocationName,
    PointerX,
    PointerY,
    ScrollX,
    ScrollY,
    Measure,   ///< The `measure` of `thing`; of an anchor, that of the operand.
    Instance,  ///< The `property` of the present instance of `thing` whose position is the operand.
    Instances, ///< How many instances of `thing` are present.
    Picked,    ///< How many are picked.
    Layer,     ///< The position of the layer that the operand names or numbers, or -1.
    LayerVisible,
    LayerOpacity,
    Playing, ///< Whether a sound lasts on the channel.
    Argument,
    Arguments,
    Returned,
    /// Runs a function of the sheet, and so may change the game.
    Call,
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
    TokenCount,
    Find,
    Replace,
    Lower,
    Upper,
    Pad,
    Sin,
    Cos,
    Bearing,
    Ln,
    // The first operand of these is a collection.
    Cell,
    Size,
    KeyAt,
    Contains,
    IndexOf,
    LastIndexOf,
};

/// What is computed from a thing's properties and pose.
enum class Measure : std::uint8_t {
    Left,
    Top,
    Right,
    Bottom,
    FrameWidth,
    FrameHeight,
    FrameCount,
    Pace,  ///< In frames a second.
    Index, ///< Its position among the present instances.
    AnchorX,
    AnchorY,
};

/// A checked expression tree. The operator says which of the other fields count.
struct Expression
{
    Operator op = Operator::Constant;
    Type type = Type::Number;
    Flag flag = Flag::Visible;
    Measure measure = Measure::Left;
    VariableId variable;
    PropertyId property;
    TextTableId table;
    ThingRef thing;
    Value constant;
    std::vector<Expression> operands;

    LATCHKEY_FIELDS(op, type, flag, measure, variable, property, table, thing, constant, operands)

    static Expression of(Value value) { return {.type = value.type(), .constant = std::move(value)}; }
    bool operator==(const Expression &) const = default;
};

/// What a player reads: translated already, with its `${...}` still to be filled in.
struct Text
{
    struct Insertion
    {
        std::size_t offset = 0; ///< Into `literal`; ascending.
        Expression value;

        LATCHKEY_FIELDS(offset, value)

        bool operator==(const Insertion &) const = default;
    };

    std::string literal;
    std::vector<Insertion> insertions;

    LATCHKEY_FIELDS(literal, insertions)

    [[nodiscard]] bool empty() const { return literal.empty() && insertions.empty(); }
    bool operator==(const Text &) const = default;
};

} // namespace latchkey
