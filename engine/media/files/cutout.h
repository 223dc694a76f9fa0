#pragma once

#include <QRect>
#include <QString>

#include <optional>

namespace latchkey {

/// A part of a picture file, such as one frame of a sprite sheet. Its name is that of the file, followed by a
/// media fragment: `hero.png#xywh=0,0,16,24`. That may go on with `&trim=left,top,width,height` and
/// `&mirror`.
struct Cutout
{
    QString file;
    std::optional<QRect> part; ///< Nothing for the whole picture.
    /// The size of the frame from which the part was trimmed, and where in it the part lies.
    std::optional<QRect> untrimmed;
    bool isMirrored = false;

    /// A name without such a fragment is a whole file.
    [[nodiscard]] static Cutout named(const QString &name);

    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isWhole() const { return !part && !untrimmed && !isMirrored; }
};

} // namespace latchkey
