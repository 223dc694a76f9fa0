#pragma once

#include "scene/scene.h"

namespace latchkey {

/// The pixels at which the pointer would hit a thing if nothing covered it. For a thing that does not play an
/// animation, the three are the same.
struct Silhouette
{
    Mask recurring; ///< The pixels that the thing keeps covering, so that a player who waits can hit them.
    Mask most;      ///< An upper bound: no frame covers any other pixel.
    Mask least;     ///< A lower bound: every frame covers these pixels.
};

/// Applies the hit test to all frames of a thing at once. Results are cached, and stay valid for any story
/// with the same pictures.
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
    /// A cache, keyed by the picture, the sprite's kind, its transform and size, and the clip.
    std::map<std::tuple<std::string, Sprite::Kind, std::array<double, 8>, PixelBox>, Silhouette> m_drawn;
};

} // namespace latchkey
