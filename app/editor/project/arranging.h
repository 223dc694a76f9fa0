#pragma once

#include "editor/project/project.h"

namespace latchkey::editor {

// Each of these that changes the story is one step of the history, selects what it has placed, and tells
// whether it was made.

/// What is selected, as far as it can be copied, moved or deleted: in the order of the story, and without
/// what lies in another part of it.
[[nodiscard]] QList<Address> selectedElements(const Project &project);

/// The same after a reload of the text. Empty, after a notice, if the story cannot be edited now.
[[nodiscard]] QList<Address> editableSelection(Project &project);

/// Where in or behind \a position's parent a \a tag may go: a block has lists for its conditions and actions.
/// Nothing if it cannot stand there.
[[nodiscard]] std::optional<Position> placeFor(Tag tag, const Position &position);

/// In an event, the action that takes their place is selected.
bool removeSelection(Project &project);

/// Within one parent, their text is kept as it is.
bool moveElements(Project &project, const QList<Address> &addresses, const Position &position);

enum class Shift : std::uint8_t {
    Up,
    Down,
    In,  ///< To the end of the element before it.
    Out, ///< Behind the element around it.
};

bool shiftSelection(Project &project, Shift shift);

} // namespace latchkey::editor
