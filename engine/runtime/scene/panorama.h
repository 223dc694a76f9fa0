#pragma once

#include "scene/scene.h"

// A parallax layer is only as large as the camera needs it, so a far one ends before the stage does. These
// show such a location whole.
namespace latchkey {

/// The part of the layer of \a thing that the camera can show.
[[nodiscard]] Size layerSizeOf(const World &world, ThingId thing, const Pictures &pictures);

/// Spreads the layer of \a sprite over the whole stage. What is as large as the view is stretched, and
/// anything smaller keeps its shape.
void spreadOverStage(Sprite &sprite, const World &world, const Pictures &pictures);

/// Like sceneOf(), with each layer spread over the whole stage. It is only to look at, and not to hit.
[[nodiscard]] Scene panoramaOf(const World &world, const Pictures &pictures);

} // namespace latchkey
