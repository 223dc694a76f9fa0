#pragma once

#include "construct2/conversion.h"
#include "construct2/objects/settings.h"

// A text box is a label that asks for its text when it is clicked, and a list is one that offers its items as
// choices.

namespace latchkey::construct2 {

/// Both are empty unless \a plugin is "TextBox" or "List".
[[nodiscard]] Settings formStates(const QString &plugin, const Properties &given);
[[nodiscard]] Nodes formMethods(const Conversion &conversion, const QString &plugin);

/// What the label of a list shows, as prose.
[[nodiscard]] QString listCaption();

} // namespace latchkey::construct2
