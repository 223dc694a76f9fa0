#pragma once

#include "play/world.h"
#include "verify/hits/mask.h"

namespace latchkey {

/// Of a location without a background, in a story that gives no size.
inline constexpr Size usualStageSize{800, 600};

/// The pixels at which the pointer would hit a thing if nothing covered it. For a thing that does not play an
/// animation, the three are the same.
struct Silhouette
{
    Mask recurring; ///< It is there again and again, for a player who waits.
    Mask most;      ///< It is never anywhere else.
    Mask least;     ///< It is always there.
};

/// All that proofs need to know of a story's pictures. A front end fills it in.
class Silhouettes
{
public:
    struct Extent
    {
        PixelBox box;               ///< Holds the whole silhouette; empty for a thing without size.
        bool isPlaceholder = false; ///< Its picture is missing, so its true shape is not known.
    };

    virtual ~Silhouettes() = default;

    /// Nothing if the picture is missing.
    [[nodiscard]] virtual std::optional<Size> pictureSize(const std::string &name) = 0;
    /// Draws nothing, and so costs little.
    [[nodiscard]] virtual Extent extent(const World &world, ThingId thing) = 0;
    [[nodiscard]] virtual Silhouette silhouette(const World &world, ThingId thing, const PixelBox &clip) = 0;
};

} // namespace latchkey
