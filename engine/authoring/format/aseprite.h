#pragma once

#include "media/files/cutout.h"
#include "media/files/files.h"

namespace latchkey {

/// What Aseprite's "Export Sprite Sheet" tells in its JSON data.
struct AsepriteSheet
{
    struct Frame
    {
        Cutout picture;
        double milliseconds = 0;
    };

    struct Animation
    {
        QString name;
        std::vector<std::size_t> frames; ///< One round, in the order of the tag's direction.
        double repeats = 0;              ///< At 0, for ever.
    };

    std::vector<Frame> frames;
    std::vector<Animation> animations; ///< One for each tag. Without tags, all frames are one, called `all`.
};

[[nodiscard]] bool isAsepriteSheet(QStringView name);

/// Reads the array form and the hash form. A failure quotes \a name.
[[nodiscard]] Result<AsepriteSheet> readAsepriteSheet(const Files &files, const QString &name);

} // namespace latchkey
