#pragma once

#include "files/result.h"

namespace latchkey::editor {

/// Writes a small complete story, with an id of its own, into \a folder, which is made if need be. Fails,
/// before it writes anything, if the folder holds a story or one of the files already.
[[nodiscard]] Result<void> writeStarterStory(const QString &folder);

} // namespace latchkey::editor
