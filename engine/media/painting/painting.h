#pragma once

#include "media/painting/storypictures.h"
#include "scene/scene.h"

// These draw in stage coordinates, and leave the painter's state as it was.
namespace latchkey {

void paintLabel(QPainter &painter, const Sprite &label, const StoryPictures &pictures);
void paintSprite(QPainter &painter, const Sprite &sprite, const StoryPictures &pictures);
void paintScene(QPainter &painter, const Scene &scene, const StoryPictures &pictures);

/// Has \a painter smooth pictures, shapes and text, or none of them.
void setSmoothing(QPainter &painter, bool isSmooth);

/// The current location at stage size, with each moving picture at \a frame.
[[nodiscard]] QImage renderScene(const World &world, const StoryPictures &pictures, int frame = 0);

} // namespace latchkey
