#pragma once

#include "construct2/read/project.h"
#include "media/files/files.h"

namespace latchkey::construct2 {

/// Reads the export that \a files holds. A failure says why it is none, or what is wrong with it.
[[nodiscard]] Result<Project> readProject(const Files &files);

} // namespace latchkey::construct2
