#pragma once

#include "format/storyfile.h"
#include "format/tree/node.h"

namespace latchkey {

/// The story in \a file as the text of one file called \a newName, in the syntax that the name's ending asks
/// for. Fails rather than give a text that would read as another story.
[[nodiscard]] Result<QString> convertStory(const StoryFile &file, const QString &newName);

/// The first element of \a a whose counterpart in \a b means something else; null if there is none. Comments,
/// layout, containers and whatever a story passes over do not count.
[[nodiscard]] const Node *firstDifference(const Node &a, const Node &b);

} // namespace latchkey
