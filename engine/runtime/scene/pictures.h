#pragma once

#include "scene/mask.h"
#include "scene/sprite.h"

#include <memory>

namespace latchkey {

/// All that the runtime needs to know of a story's pictures. Each front end fills it in. A name is a file as
/// the author wrote it.
class Pictures
{
public:
    struct Shape
    {
        Size size;
        Rect bounds;                  ///< Holds all that any frame draws, which may reach beyond its size.
        int frameCount = 1;           ///< The length of its main timeline.
        std::optional<int> lastFrame; ///< After this nothing changes. None if the picture moves for ever.

        LATCHKEY_FIELDS(size, bounds, frameCount, lastFrame)
    };

    virtual ~Pictures() = default;

    /// Nothing if the picture is missing or damaged.
    [[nodiscard]] virtual std::optional<Shape> shape(const std::string &name) const = 0;
    /// The size alone, which may cost less.
    [[nodiscard]] virtual std::optional<Size> size(const std::string &name) const = 0;
    [[nodiscard]] virtual double frameSeconds(const std::string &name, int frame) const = 0;

    /// The pixels of \a clip in which \a sprite, were it opaque, would have at least the alpha faintestAlpha.
    [[nodiscard]] virtual Mask ink(const Sprite &sprite, const PixelBox &clip) const = 0;

    /// Called between scenes, when it costs least to forget pictures that were loaded.
    virtual void trim() const {}

    /// Of 255. A fainter pixel is not hit.
    static constexpr int faintestAlpha = 24;
};

using PicturesPtr = std::shared_ptr<const Pictures>;

} // namespace latchkey
