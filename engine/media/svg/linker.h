#pragma once

#include "media/svg/addresses.h"

namespace latchkey::media::svg {

/// The SVG in \a file as one document, with the style sheets and the other SVG files whose elements it uses.
/// Each address in it is then an id, except those of pictures, which are handed to \a embed with the path
/// that they are relative to. What is missing adds to \a warnings. Throws Refusal.
[[nodiscard]] Document link(const Files &files, const Resource &file, QStringList &warnings,
                            const std::function<void(Element &picture, const QString &from)> &embed);

} // namespace latchkey::media::svg
