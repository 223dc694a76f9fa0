#pragma once

#include "construct2/read/project.h"
#include "media/files/files.h"

namespace latchkey::construct2 {

/// Reads the export in \a files. A failure says why the files are not an export, or what is wrong with it.
[[nodiscard]] Result<Project> readProject(const Files &files);

} // namespace latchkey::construct2
