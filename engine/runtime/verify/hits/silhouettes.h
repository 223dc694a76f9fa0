#pragma once

#include "scene/scene.h"

namespace latchkey {

/// The pixels at which the pointer would hit a thing if nothing covered it. For a thing that does not play an
/// animation, the three are the same.
struct Silhouette
{
    Mask recurring; ///< It is there again and again, for a player who waits.
    Mask most;      ///< It is never anywhere else.
    Mask least;     ///< It is always there.
};

/// Applies the hit test to all frames of a thing at once. What it has worked out is kept, and holds for any
/// story with the same pictures.
class Silhouettes
{
public:
    struct Extent
    {
        PixelBox box;               ///< Holds the whole silhouette; empty for a thing without size.
        bool isPlaceholder = false; ///< Its picture is missing, so its true shape is not known.
    };

    explicit Silhouettes(PicturesPtr pictures)
        : m_pictures(std::move(pictures))
    {}

    /// Nothing if the picture is missing.
    [[nodiscard]] std::optional<Size> pictureSize(const std::string &name) const
    {
        return m_pictures->size(name);
    }
    /// Draws nothing, and so costs little.
    [[nodiscard]] Extent extent(const World &world, ThingId thing) const;
    [[nodiscard]] Silhouette silhouette(const World &world, ThingId thing, const PixelBox &clip);

private:
    [[nodiscard]] Silhouette ofPicture(const Sprite &sprite, const PixelBox &clip);

    PicturesPtr m_pictures;
    /// By the picture, the numbers that place it, and the clip.
    std::map<std::tuple<std::string, Sprite::Kind, std::array<double, 8>, PixelBox>, Silhouette> m_drawn;
};

} // namespace latchkey
