#pragma once

#include "editor/project/project.h"

namespace latchkey::editor {

// Deleting and moving elements. Each change is one undo step, selects what it has placed, and returns whether
// it was made.

/// The selected elements in the order of the story, without containers and without those that lie in another
/// selected element.
[[nodiscard]] QList<Address> selectedElements(const Project &project);

/// The same, for the text as it is now. Empty, after a notice, if the story cannot be edited now.
[[nodiscard]] QList<Address> editableSelection(Project &project);

/// Where a \a tag goes if it is put at \a position: in a block, that is its `when` or its `do`. Nothing if it
/// cannot stand there.
[[nodiscard]] std::optional<Position> placeFor(Tag tag, const Position &position);

/// Within an event, it then selects the neighbouring action.
bool removeSelection(Project &project);

/// Elements that stay in their parent keep their text exactly. Others are written anew.
bool moveElements(Project &project, const QList<Address> &addresses, const Position &position);

enum class Shift : std::uint8_t {
    Up,
    Down,
    In,  ///< To the end of the element before it.
    Out, ///< Behind the element around it.
};

bool shiftSelection(Project &project, Shift shift);

} // namespace latchkey::editor
