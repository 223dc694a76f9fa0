#include "construct2/objects/settings.h"

#include "model/collection.h"

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

Settings variableStates(const Catalogue::Kind &kind, const Instance &instance)
{
    Settings states;
    for (const auto &[id, type] : kind.variables) {
        const std::size_t index = states.size();
        const bool given = index < instance.variables.size() && instance.variables[index].type() == type;
        const Value none = type == Type::Text ? Value(std::string()) : Value();
        states.push_back({id, given ? instance.variables[index] : none});
    }
    return states;
}

QString spellingOf(const Value &value)
{
    constexpr std::size_t mostListedZeros = 20;
    const Collection *array = value.collection();
    if (!array || array->isDictionary() || array->cells().size() <= mostListedZeros
        || !std::ranges::all_of(array->cells(), [](const Value &cell) { return cell == Value(); }))
        return QString::fromStdString(value.toText());
    const auto [width, height, depth] = array->extent();
    return uR"({"c2array":true,"size":[%1,%2,%3],"data":[]})"_s.arg(width).arg(height).arg(depth);
}

Node stateElement(const Setting &state, bool declares)
{
    const Collection *cells = declares ? state.value.collection() : nullptr;
    const bool namesText = state.value.isText() && (declares || !state.value.isTrue()) && state.id != u"pose";
    const QString type =
        cells ? (cells->isDictionary() ? u"dictionary"_s : u"array"_s) : (namesText ? u"text"_s : QString());
    return element(Tag::State, {{u"id", state.id}, {u"type", type}, {u"value", spellingOf(state.value)}});
}

} // namespace latchkey::construct2
