#pragma once

#include "editor/project/edits.h"

namespace latchkey::editor {

/// The parts of the form, from the top.
enum class FieldGroup : std::uint8_t {
    Main,
    Events,
    MoreEvents,
    Place,
    Look,
    BitmapFont,
    Dragging,
    Walking,
    Replies,
    Advanced
};

/// The values that the element \a node at \a address can have, group by group.
[[nodiscard]] QList<Field> fieldsOf(const Document &document, const Address &address, const Node &node);

[[nodiscard]] FieldGroup groupOf(const Field &field);
[[nodiscard]] QString titleOf(FieldGroup group);
/// Whether the group is folded until the author opens it.
[[nodiscard]] bool isRarelyNeeded(FieldGroup group);
/// In the author's language.
[[nodiscard]] QString labelOf(const Field &field);

} // namespace latchkey::editor
