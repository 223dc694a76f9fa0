#include "scene/panorama.h"

#include <algorithm>

namespace latchkey {

namespace {

/// A linear map along one axis.
struct Spread
{
    double scale = 1;
    double shift = 0;
};

Spread spreadOf(double middle, bool stretches, double factor)
{
    return stretches ? Spread{factor, 0} : Spread{1, middle * (factor - 1)};
}

} // namespace

Size layerSizeOf(const World &world, ThingId thing, const Pictures &pictures)
{
    const Size stage = stageSizeOf(world, pictures);
    const Size view = world.story().config.view.value_or(stage);
    const double parallax = std::max(0.0, world.parallaxOf(thing, world.state().location));
    const auto length = [&](double whole, double shown) {
        return whole + (parallax - 1) * std::max(0.0, whole - shown);
    };
    return {length(stage.width, view.width), length(stage.height, view.height)};
}

void spreadOverStage(Sprite &sprite, const World &world, const Pictures &pictures)
{
    const Size stage = stageSizeOf(world, pictures);
    const Size layer = layerSizeOf(world, sprite.thing, pictures);
    if (layer == stage || layer.width <= 0 || layer.height <= 0)
        return;
    const Size view = world.story().config.view.value_or(stage);
    const Rect box = sprite.toStage.boundsOf(sprite.bounds);
    // A label's box may be far larger than its text.
    const Rect drawn = sprite.kind == Sprite::Kind::Label ? Rect{box.x, box.y, 0, 0} : box;
    const Spread across = spreadOf(drawn.centre().x, drawn.width >= view.width, stage.width / layer.width);
    const Spread down = spreadOf(drawn.centre().y, drawn.height >= view.height, stage.height / layer.height);
    const auto [a, b, c, d, e, f] = sprite.toStage;
    sprite.toStage = {a * across.scale, b * down.scale,   c * across.scale,
                      d * down.scale,   e * across.scale, f * down.scale};
    sprite.moveBy({across.shift, down.shift});
}

Scene panoramaOf(const World &world, const Pictures &pictures)
{
    Scene scene = sceneOf(world, pictures);
    for (Sprite &sprite : scene.sprites)
        spreadOverStage(sprite, world, pictures);
    alignToPixels(scene, world.story());
    return scene;
}

} // namespace latchkey
