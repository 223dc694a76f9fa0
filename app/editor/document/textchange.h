#pragma once

#include <QString>

namespace latchkey::editor {

/// One replacement in one of a story's files. It knows what it removed, and so can be taken back.
struct TextChange
{
    QString path;
    int begin = 0;
    QString removed;
    QString inserted;

    /// The smallest change that turns \a before into \a after. It never splits a CR LF or a surrogate pair.
    [[nodiscard]] static TextChange between(QString path, QStringView before, QStringView after);

    [[nodiscard]] bool isEmpty() const { return removed.isEmpty() && inserted.isEmpty(); }
    [[nodiscard]] int insertedEnd() const { return begin + static_cast<int>(inserted.size()); }
    [[nodiscard]] int removedEnd() const { return begin + static_cast<int>(removed.size()); }
    [[nodiscard]] TextChange inverted() const { return {path, begin, inserted, removed}; }
    /// Where the character at \a offset lies afterwards.
    [[nodiscard]] int shifted(int offset) const;
};

} // namespace latchkey::editor
