#pragma once

#include "construct2/catalogue.h"
#include "construct2/nodes.h"

namespace latchkey::construct2 {

/// A state of a prototype or an instance.
struct Setting
{
    QString id;
    Value value;

    bool operator==(const Setting &) const = default;
};

using Settings = std::vector<Setting>;

/// The instance variables of \a instance, which is of \a kind.
[[nodiscard]] Settings variableStates(const Catalogue::Kind &kind, const Instance &instance);

/// \a value as a `value` attribute gives it.
[[nodiscard]] QString spellingOf(const Value &value);

/// A `state` element. If \a declares is set, it also gives the state's type.
[[nodiscard]] Node stateElement(const Setting &state, bool declares);

} // namespace latchkey::construct2
