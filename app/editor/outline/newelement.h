#pragma once

#include "editor/project/edits.h"

class QWidget;

namespace latchkey::editor {

/// A \a tag for \a parent that the player knows as \a name, with an id made from that, and \a attributes.
[[nodiscard]] Node namedDraft(Project &project, const Address &parent, Tag tag, const QString &name,
                              const Values &attributes = {});

/// Asks for a name if a \a tag needs one, and adds it as Edits::insert() does. Tells whether it did.
bool askAndAdd(QWidget *window, Project &project, const Address &parent, Tag tag,
               const Values &attributes = {}, const Address &before = {});

} // namespace latchkey::editor
