#include "construct2/objects/settings.h"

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

Node stateElement(const Setting &state, bool declares)
{
    const bool namesType = state.value.isText() && (declares || !state.value.isTrue()) && state.id != u"pose";
    return element(Tag::State, {{u"id", state.id},
                                {u"type", namesType ? u"text"_s : QString()},
                                {u"value", QString::fromStdString(state.value.toText())}});
}

} // namespace latchkey::construct2
