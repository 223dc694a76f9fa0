#pragma once

#include "editor/project/address.h"

#include <QIcon>

namespace latchkey::editor {

/// One line that says what an element is: its id, or an action with its values.
[[nodiscard]] QString captionOf(const Member &member);

[[nodiscard]] QIcon iconOf(Tag tag);

/// \a text in the form in which a tooltip shows it as it is, and never as markup.
[[nodiscard]] QString plainToolTip(const QString &text);

} // namespace latchkey::editor
