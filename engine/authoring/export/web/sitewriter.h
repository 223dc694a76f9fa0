#pragma once

#include "export/web/site.h"

namespace latchkey {

/// Writes one page if \a path ends in .html, an archive if it ends in .zip, and otherwise a folder. In a
/// folder it replaces only the files of an export.
[[nodiscard]] Result<void> writeSite(const WebSite &site, const QString &path);

/// Whether writing to \a path would replace nothing, or only an earlier export.
[[nodiscard]] bool isFreeForExport(const QString &path);

} // namespace latchkey
