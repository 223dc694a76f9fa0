#include "format/compile/functiontable.h"

#include "format/tree/samename.h"

#include <algorithm>
#include <array>

namespace latchkey {

std::span<const FunctionSpec> functionTable()
{
    static constexpr auto table = std::to_array<FunctionSpec>({
        {u"abs", Operator::Abs, Type::Number, "n"},
        {u"anchorX", Operator::Measure, Type::Number, "qa", Measure::AnchorX},
        {u"anchorY", Operator::Measure, Type::Number, "qa", Measure::AnchorY},
        {u"argument", Operator::Argument, Type::Either, "n"},
        {u"arguments", Operator::Arguments, Type::Number, ""},
        {u"bearing", Operator::Bearing, Type::Number, "nn"},
        {u"call", Operator::Call, Type::Either, "a+"},
        {u"ceil", Operator::Ceil, Type::Number, "n"},
        {u"cell", Operator::Cell, Type::Either, "ca?nn"},
        {u"choose", Operator::Choose, Type::Either, "a+"},
        {u"clamp", Operator::Clamp, Type::Number, "nnn"},
        {u"contains", Operator::Contains, Type::Number, "ca"},
        {u"cos", Operator::Cos, Type::Number, "n"},
        {u"count", Operator::Count, Type::Number, "q"},
        {u"find", Operator::Find, Type::Number, "aa"},
        {u"float", Operator::Float, Type::Number, "a"},
        {u"floor", Operator::Floor, Type::Number, "n"},
        {u"has", Operator::Has, Type::Number, "q"},
        {u"indexOf", Operator::IndexOf, Type::Number, "ca"},
        {u"instance", Operator::Instance, Type::Either, "qn"},
        {u"instances", Operator::Instances, Type::Number, "q"},
        {u"int", Operator::Int, Type::Number, "a"},
        {u"keyAt", Operator::KeyAt, Type::Text, "cn"},
        {u"lastIndexOf", Operator::LastIndexOf, Type::Number, "ca"},
        {u"layer", Operator::Layer, Type::Number, "a"},
        {u"layerOpacity", Operator::LayerOpacity, Type::Number, "a"},
        {u"layerVisible", Operator::LayerVisible, Type::Number, "a"},
        {u"len", Operator::Len, Type::Number, "a"},
        {u"ln", Operator::Ln, Type::Number, "n"},
        {u"locationName", Operator::LocationName, Type::Text, ""},
        {u"lookup", Operator::Lookup, Type::Text, "qa"},
        {u"loopindex", Operator::LoopIndex, Type::Number, "q"},
        {u"lowercase", Operator::Lower, Type::Text, "a"},
        {u"max", Operator::Max, Type::Number, "n+"},
        {u"mid", Operator::Mid, Type::Text, "ann"},
        {u"min", Operator::Min, Type::Number, "n+"},
        {u"picked", Operator::Picked, Type::Number, "q"},
        {u"playing", Operator::Playing, Type::Number, "a"},
        {u"pointerX", Operator::PointerX, Type::Number, ""},
        {u"pointerY", Operator::PointerY, Type::Number, ""},
        {u"random", Operator::Random, Type::Number, "n?n"},
        {u"replace", Operator::Replace, Type::Text, "aaa"},
        {u"returned", Operator::Returned, Type::Either, ""},
        {u"round", Operator::Round, Type::Number, "n"},
        {u"scrollX", Operator::ScrollX, Type::Number, ""},
        {u"scrollY", Operator::ScrollY, Type::Number, ""},
        {u"sin", Operator::Sin, Type::Number, "n"},
        {u"size", Operator::Size, Type::Number, "c?n"},
        {u"sqrt", Operator::Sqrt, Type::Number, "n"},
        {u"str", Operator::Str, Type::Text, "a"},
        {u"thing", Operator::Property, Type::Either, "q"},
        {u"tokenat", Operator::TokenAt, Type::Text, "ana"},
        {u"tokencount", Operator::TokenCount, Type::Number, "aa"},
        {u"trim", Operator::Trim, Type::Text, "a"},
        {u"uppercase", Operator::Upper, Type::Text, "a"},
        {u"variable", Operator::Variable, Type::Either, "q"},
        {u"zeropad", Operator::Pad, Type::Text, "nn"},
    });
    return table;
}

const FunctionSpec *findFunction(QStringView name)
{
    const std::span<const FunctionSpec> table = functionTable();
    const auto found = std::ranges::find_if(
        table, [name](const FunctionSpec &function) { return isSameName(name, function.name); });
    return found == table.end() ? nullptr : &*found;
}

} // namespace latchkey
