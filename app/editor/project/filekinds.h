#pragma once

#include "format/tree/node.h"

namespace latchkey::editor {

/// Whether a value of that kind names a file.
[[nodiscard]] inline bool isFileKind(ValueKind kind)
{
    return kind >= ValueKind::Picture && kind <= ValueKind::SpriteSheet;
}

/// Whether \a value belongs to a state that holds a picture. The vocabulary calls such a value Plain.
[[nodiscard]] bool namesPicture(const Node &owner, const Written &value);

/// Whether the name of the file at \a path ends as those of that \a kind do.
[[nodiscard]] bool isFileOfKind(const QString &path, ValueKind kind);

/// Wildcards such as "*.png", for a kind that names a file.
[[nodiscard]] QStringList filePatterns(ValueKind kind);

} // namespace latchkey::editor
