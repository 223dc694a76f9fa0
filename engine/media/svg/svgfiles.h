#pragma once

#include <QStringList>

namespace latchkey {

class Files;

struct SvgFiles
{
    QStringList paths;   ///< Sorted, and without the picture itself.
    QStringList missing; ///< Sorted names that mean no file of the story, such as those that lead out of it.
};

/// The pictures, SVG files and style sheets that the picture at \a path refers to, directly or through one of
/// them. There are none if it is not an SVG that can be read.
[[nodiscard]] SvgFiles svgFilesOf(const Files &files, const QString &path);

} // namespace latchkey
