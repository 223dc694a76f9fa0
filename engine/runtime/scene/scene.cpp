#include "scene/scene.h"

#include "play/placement.h"
#include "scene/frames.h"
#include "scene/glyphs.h"

#include <cmath>

namespace latchkey {

namespace {

constexpr Size placeholderSize{64, 64};

double drawable(double number)
{
    constexpr double furthest = 1e6;
    return std::isnan(number) ? 0 : std::clamp(number, -furthest, furthest);
}

Placement drawablePlacement(const World &world, ThingId thing)
{
    Placement placement = Placement::of(world, thing);
    for (double *number :
         {&placement.position.x, &placement.position.y, &placement.origin.x, &placement.origin.y,
          &placement.size.width, &placement.size.height, &placement.scale, &placement.angle})
        *number = drawable(*number);
    return placement;
}

/// Before it is turned or scaled.
Rect rectangleOf(const Placement &placement)
{
    const auto [width, height] = placement.size;
    return {placement.position.x - placement.origin.x * width,
            placement.position.y - placement.origin.y * height, width, height};
}

/// The walker that \a thing is, or rides on. Absent if there is none.
ThingId walkerUnder(const World &world, ThingId thing)
{
    // Attachments may form a circle.
    for (std::size_t left = world.story().things.size(); thing && left > 0; --left) {
        if (world.definition(thing).walker)
            return thing;
        thing = world.attachment(thing).carrier;
    }
    return {};
}

/// A walker's own position is rounded only after the camera has moved, or it would shake in the view. What
/// rides on it keeps a whole number of pixels from it.
Point pixelAnchorOf(const World &world, ThingId thing, Point position)
{
    const ThingId walker = walkerUnder(world, thing);
    if (!walker)
        return {std::round(position.x), std::round(position.y)};
    // The subtraction leaves a tiny error, which must not decide a tie.
    constexpr double nudge = 1e-6;
    const Point feet = drawablePlacement(world, walker).position;
    return feet + Point{std::round(position.x - feet.x + nudge), std::round(position.y - feet.y + nudge)};
}

void placePicture(Sprite &sprite, const World &world, const Pictures &pictures)
{
    const Thing &definition = world.definition(sprite.thing);
    const Placement placement = drawablePlacement(world, sprite.thing);
    const Pose::Frame *frame = world.frame(sprite.thing);
    sprite.kind = definition.tiled ? Sprite::Kind::Tiles : Sprite::Kind::Figure;

    const bool hasOwnSize = definition.tiled || (frame && frame->size.width > 0);
    const bool isVoice = definition.kind == ThingKind::Character && sprite.picture.empty();
    if (isVoice || (hasOwnSize && (placement.size.width == 0 || placement.size.height == 0)))
        return;

    const std::optional<Pictures::Shape> shape =
        definition.tiled ? std::nullopt : pictures.shape(sprite.picture);
    const Size own{std::abs(placement.size.width), std::abs(placement.size.height)};
    const Size natural = shape ? shape->size : (hasOwnSize ? own : placeholderSize);
    sprite.bounds = shape ? shape->bounds : Rect::of(natural);
    sprite.toStage = placement.fit(natural);
    if (!world.story().config.theme.pixelArt)
        return;
    const Point at = placement.position;
    const Point anchor = pixelAnchorOf(world, sprite.thing, at);
    sprite.toStage.e = anchor.x + std::round(sprite.toStage.e - at.x);
    sprite.toStage.f = anchor.y + std::round(sprite.toStage.f - at.y);
}

void placeLabel(Sprite &sprite, const World &world, const Pictures &pictures)
{
    constexpr double largestText = 1000;
    const ThingId label = sprite.thing;
    const Thing &definition = world.definition(label);
    const Placement placement = drawablePlacement(world, label);
    sprite.kind = Sprite::Kind::Label;

    const std::string colour = world.property(label, Property::textColour).toText();
    sprite.lettering = {.text = world.labelText(label),
                        .style = definition.style,
                        .colour = colour.empty() ? definition.colour : colour,
                        .isChecked = world.has(label, Flag::Open),
                        .mayGrow = world.number(label, Property::height) <= 0,
                        .mayWiden = world.number(label, Property::width) <= 0};
    LabelStyle &style = sprite.lettering.style;
    const double size = world.number(label, Property::textSize);
    style.size = std::clamp(size > 0 ? size : style.size, 1.0, largestText);
    if (style.font.empty())
        style.font = world.story().config.theme.font;
    if (style.control != Control::None && !world.has(label, Flag::Active))
        sprite.opacity /= 2;

    // A side that is not given reaches to the edge of the stage. A scene that scrolls counts as a row of
    // stages, so that the box stays the same while it does.
    const Size stage = stageSizeOf(world, pictures);
    Rect &box = sprite.bounds = rectangleOf(placement);
    const auto edgeAfter = [&](double start, double length) {
        const bool liesBeyond = world.story().config.realTime && start >= length && length > 0;
        return liesBeyond ? (std::floor(start / length) + 1) * length : length;
    };
    const Point edge{edgeAfter(box.x, stage.width), edgeAfter(box.y, stage.height)};
    const bool overhangs = box.x < stage.width && box.right() > stage.width && world.scrollOf(label).x == 0;
    if (box.width <= 0 || (overhangs && style.horizontal == Alignment::Start))
        box.width = edge.x - box.x;
    if (box.height <= 0)
        box.height = edge.y - box.y;
    sprite.toStage = placement.axes().translated(-placement.position.x, -placement.position.y);

    // If the picture is missing, the text is still shown.
    if (const std::optional<Size> sheet =
            definition.glyphs ? pictures.size(definition.glyphs->picture) : std::nullopt) {
        sprite.picture = definition.glyphs->picture;
        sprite.lettering.glyphs = layOutGlyphs(*definition.glyphs, *sheet, sprite.lettering, box);
    }
}

} // namespace

const Sprite *Scene::find(ThingId thing) const
{
    const auto found = std::ranges::find(sprites, thing, &Sprite::thing);
    return found == sprites.end() ? nullptr : &*found;
}

Scene sceneOf(const World &world, const Pictures &pictures)
{
    Scene scene{stageSizeOf(world, pictures), backgroundOf(world, pictures)};
    const std::vector<ThingId> things = world.drawn();
    scene.sprites.reserve(things.size());
    for (const ThingId thing : things)
        scene.sprites.push_back(spriteOf(world, thing, pictures));
    alignToPixels(scene, world.story());
    return scene;
}

void alignToPixels(Scene &scene, const Story &story)
{
    scene.isPixelArt = story.config.theme.pixelArt;
    if (!scene.isPixelArt)
        return;
    // Halves go the same way on both sides of 0, so that neighbours stay together.
    const auto align = [](Sprite &sprite) {
        const Point at{sprite.toStage.e, sprite.toStage.f};
        sprite.moveBy(Point{std::floor(at.x + 0.5), std::floor(at.y + 0.5)} - at);
    };
    align(scene.background);
    std::ranges::for_each(scene.sprites, align);
}

Size stageSizeOf(const World &world, const Pictures &pictures)
{
    if (const std::optional<Size> &fixed = world.story().locations[world.state().location].stage)
        return *fixed;
    const std::optional<Pictures::Shape> background =
        pictures.shape(world.scenery(world.state().location, Scenery::Background));
    return background ? background->size : usualStageSize;
}

Size viewSizeOf(const World &world, const Pictures &pictures)
{
    const Size stage = stageSizeOf(world, pictures);
    const Size view = world.canWalk() ? world.story().config.view.value_or(stage) : stage;
    return {std::min(view.width, stage.width), std::min(view.height, stage.height)};
}

Sprite backgroundOf(const World &world, const Pictures &pictures)
{
    return backdropOf(world.scenery(world.state().location, Scenery::Background),
                      stageSizeOf(world, pictures), pictures);
}

Sprite backdropOf(const std::string &name, Size stageSize, const Pictures &pictures)
{
    const std::optional<Pictures::Shape> shape = pictures.shape(name);
    const Size natural = shape ? shape->size : stageSize;
    return {.kind = Sprite::Kind::Backdrop,
            .picture = name,
            .bounds = Rect::of(natural),
            .toStage =
                Transform().scaled(stageSize.width / natural.width, stageSize.height / natural.height)};
}

Sprite spriteOf(const World &world, ThingId thing, const Pictures &pictures)
{
    return spriteOf(world, thing, stanceOf(world, thing), 0, pictures);
}

Sprite spriteOf(const World &world, ThingId thing, const Stance &stance, double seconds,
                const Pictures &pictures)
{
    Sprite sprite = spriteOf(world, thing, pictureOf(world, thing, stance.pose, seconds), pictures);
    if (stance.isMirrored)
        sprite.mirror(drawable(world.number(thing, Property::x)));
    return sprite;
}

Sprite::Grip gripOf(const World &world, ThingId thing, LocationId location)
{
    const Thing &definition = world.definition(thing);
    if (!isTangible(definition.kind) && !world.canBeDragged(thing))
        return Sprite::Grip::None;
    if (thing == world.hero()) {
        const bool answers =
            !definition.events.empty() || definition.prototype || !definition.description.empty();
        return answers ? Sprite::Grip::Last : Sprite::Grip::None;
    }
    return definition.walker || world.parallaxOf(thing, location) != 1 ? Sprite::Grip::Passing
                                                                       : Sprite::Grip::Firm;
}

Sprite spriteOf(const World &world, ThingId thing, const std::string &picture, const Pictures &pictures)
{
    const double layerOpacity = world.layerLookOf(thing).opacity;
    Sprite sprite{.thing = thing,
                  .opacity =
                      std::clamp(drawable(world.number(thing, Property::opacity)), 0.0, 1.0) * layerOpacity,
                  .outline = outlineOf(world, thing),
                  .grip = gripOf(world, thing, world.state().location)};
    if (const ThingKind kind = world.definition(thing).kind; kind == ThingKind::Label) {
        placeLabel(sprite, world, pictures);
        if (sprite.grip != Sprite::Grip::None)
            sprite.outline = sprite.box().corners();
    } else if (kind != ThingKind::Hitbox) {
        const Perspective &perspective = world.story().locations[world.state().location].perspective;
        sprite.resizes = world.isWalker(thing) && perspective.farScale != perspective.nearScale;
        sprite.picture = picture;
        placePicture(sprite, world, pictures);
    }
    if (const Point shift = world.scrollOf(thing); shift != Point())
        sprite.moveBy(sprite.scroll = shift * -1);
    return sprite;
}

Polygon outlineOf(const World &world, ThingId thing)
{
    const Thing &definition = world.definition(thing);
    if (!definition.polygon.empty())
        return pointsOf(definition, drawablePlacement(world, thing).position);
    return definition.kind == ThingKind::Hitbox ? rectangleOf(drawablePlacement(world, thing)).corners()
                                                : Polygon();
}

} // namespace latchkey
