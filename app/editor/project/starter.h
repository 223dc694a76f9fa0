#pragma once

#include "media/files/diskfile.h"

namespace latchkey::editor {

enum class Starter : std::uint8_t { FirstPerson, Walking };

/// Writes a small complete story, with an id of its own, into \a folder, which is made if need be. Fails,
/// before it writes anything, if the folder holds a story or one of the files already, unless forced.
[[nodiscard]] Result<void> writeStarterStory(const QString &folder, Starter kind = Starter::FirstPerson,
                                             Overwrite overwrite = Overwrite::Refuse);

} // namespace latchkey::editor
