#include "format/compile/functiontable.h"

#include <array>

namespace latchkey {

std::span<const FunctionSpec> functionTable()
{
    static constexpr auto table = std::to_array<FunctionSpec>({
        {u"abs", Operator::Abs, Type::Number, "n"},
        {u"ceil", Operator::Ceil, Type::Number, "n"},
        {u"choose", Operator::Choose, Type::Either, "a+"},
        {u"clamp", Operator::Clamp, Type::Number, "nnn"},
        {u"count", Operator::Count, Type::Number, "q"},
        {u"float", Operator::Float, Type::Number, "a"},
        {u"floor", Operator::Floor, Type::Number, "n"},
        {u"has", Operator::Has, Type::Number, "q"},
        {u"int", Operator::Int, Type::Number, "a"},
        {u"len", Operator::Len, Type::Number, "a"},
        {u"lookup", Operator::Lookup, Type::Text, "qa"},
        {u"loopindex", Operator::LoopIndex, Type::Number, "q"},
        {u"max", Operator::Max, Type::Number, "n+"},
        {u"mid", Operator::Mid, Type::Text, "ann"},
        {u"min", Operator::Min, Type::Number, "n+"},
        {u"random", Operator::Random, Type::Number, "n?n"},
        {u"round", Operator::Round, Type::Number, "n"},
        {u"sqrt", Operator::Sqrt, Type::Number, "n"},
        {u"str", Operator::Str, Type::Text, "a"},
        {u"thing", Operator::Property, Type::Either, "q"},
        {u"tokenat", Operator::TokenAt, Type::Text, "ana"},
        {u"trim", Operator::Trim, Type::Text, "a"},
    });
    return table;
}

} // namespace latchkey
