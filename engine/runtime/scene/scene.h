#pragma once

#include "play/world.h"
#include "scene/pictures.h"
#include "scene/stance.h"

// Where things are drawn: the one answer for the players, the editor, `render`, `click at` and proofs.
namespace latchkey {

/// Of a location without a background, in a story that gives no size.
inline constexpr Size usualStageSize{800, 600};

struct Scene
{
    Size size;
    Sprite background;
    std::vector<Sprite> sprites; ///< Bottom first.
    /// It is drawn with one pixel for each of the stage, without smoothing, and only then magnified.
    bool isPixelArt = false;

    /// Null if \a thing is not in the scene.
    [[nodiscard]] const Sprite *find(ThingId thing) const;

    bool operator==(const Scene &) const = default;

    LATCHKEY_FIELDS(size, background, sprites, isPixelArt)
};

/// The current location, with each pose and each picture at its beginning.
[[nodiscard]] Scene sceneOf(const World &world, const Pictures &pictures);

/// Makes \a scene pixel art if \a story is, with each sprite at a whole pixel.
void alignToPixels(Scene &scene, const Story &story);

/// Of the current location.
[[nodiscard]] Size stageSizeOf(const World &world, const Pictures &pictures);
/// The part of the current stage that the player sees at a time.
[[nodiscard]] Size viewSizeOf(const World &world, const Pictures &pictures);
[[nodiscard]] Sprite backgroundOf(const World &world, const Pictures &pictures);
/// The picture \a name, stretched over a stage of that size.
[[nodiscard]] Sprite backdropOf(const std::string &name, Size stageSize, const Pictures &pictures);

/// Whatever numbers the story has computed, those of the sprite are finite and small enough to draw.
[[nodiscard]] Sprite spriteOf(const World &world, ThingId thing, const Pictures &pictures);
/// The same, showing \a picture in place of its own.
[[nodiscard]] Sprite spriteOf(const World &world, ThingId thing, const std::string &picture,
                              const Pictures &pictures);
/// The same, \a seconds into the pose of \a stance.
[[nodiscard]] Sprite spriteOf(const World &world, ThingId thing, const Stance &stance, double seconds,
                              const Pictures &pictures);
/// Of \a thing in \a location.
[[nodiscard]] Sprite::Grip gripOf(const World &world, ThingId thing, LocationId location);
/// Where \a thing is hit, on the stage. Empty if its picture decides that.
[[nodiscard]] Polygon outlineOf(const World &world, ThingId thing);

} // namespace latchkey
