#include "scene/hittest.h"

#include <cmath>

namespace latchkey {

namespace {

bool drawsNear(const Sprite &sprite, const Pictures &pictures, Point point, double reach)
{
    const int margin = static_cast<int>(std::ceil(reach));
    if (sprite.grip == Sprite::Grip::None || !sprite.outline.empty() || sprite.bounds.isEmpty()
        || !sprite.box().grown(margin).contains(point))
        return false;
    Sprite centred = sprite;
    centred.moveBy(Point() - point);
    return !pictures.ink(centred, {-margin, -margin, margin + 1, margin + 1}).isEmpty();
}

bool isHit(const Sprite &sprite, const Pictures &pictures, Point point)
{
    return sprite.grip != Sprite::Grip::None
           && (polygonContains(sprite.outline, point) || drawsNear(sprite, pictures, point, 0));
}

/// Whether \a lower is hit at a point at which \a upper lies over it.
bool showsThrough(const Sprite &lower, const Sprite &upper)
{
    using enum Sprite::Grip;
    const auto area = [](const Sprite &sprite) { return sprite.box().width * sprite.box().height; };
    if (upper.grip == Last || lower.grip == Last)
        return upper.grip == Last;
    return (upper.grip == Passing || lower.grip == Passing) && area(lower) < area(upper);
}

/// One pass of Sutherland-Hodgman clipping: keeps the part of \a polygon in which \a depth is not negative.
Polygon clipped(const Polygon &polygon, const auto &depth)
{
    Polygon kept;
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const Point from = polygon[corner];
        const Point to = polygon[(corner + 1) % polygon.size()];
        if (depth(from) >= 0)
            kept.push_back(from);
        if (depth(from) * depth(to) < 0) {
            const double share = depth(from) / (depth(from) - depth(to));
            kept.push_back({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)});
        }
    }
    return kept;
}

} // namespace

ThingId thingAt(const Scene &scene, const Pictures &pictures, Point point, double reach)
{
    if (!Rect::of(scene.size).contains(point))
        return {};
    const Sprite *best = nullptr;
    bool isCovered = false;
    for (const Sprite &sprite : std::views::reverse(scene.sprites)) {
        const bool isFirm = sprite.grip == Sprite::Grip::Firm;
        const bool mayWin = !best || showsThrough(sprite, *best);
        if ((isFirm ? isCovered : !mayWin) || !isHit(sprite, pictures, point))
            continue;
        isCovered |= isFirm;
        best = mayWin ? &sprite : best;
    }
    if (best)
        return best->thing;
    for (const Sprite &sprite : std::views::reverse(scene.sprites)) {
        if (reach > 0 && drawsNear(sprite, pictures, point, reach) && pointOn(scene, pictures, sprite.thing))
            return sprite.thing;
    }
    return {};
}

std::optional<Point> pointOn(const Scene &scene, const Pictures &pictures, ThingId thing)
{
    const Sprite *sprite = scene.find(thing);
    const Rect box = sprite ? Rect::around(visibleOutline(*sprite, scene.size)) : Rect();
    if (box.isEmpty())
        return std::nullopt;
    if (sprite->kind == Sprite::Kind::Label)
        return box.centre();

    constexpr int rings = 5;
    constexpr int cells = 2 * rings - 1;
    for (int ring = 0; ring < rings; ++ring) {
        for (int down = -ring; down <= ring; ++down) {
            for (int across = -ring; across <= ring; across += std::abs(down) == ring ? 1 : 2 * ring) {
                const Point point =
                    box.centre() + Point{across * box.width / cells, down * box.height / cells};
                if (thingAt(scene, pictures, point) == thing)
                    return point;
            }
        }
    }

    // Only a sliver of it shows, if anything.
    const PixelBox clip = PixelBox::around(box);
    Mask free = pixelsOf(*sprite, pictures, clip);
    for (auto above = scene.sprites.rbegin(); above->thing != thing && !free.isEmpty(); ++above) {
        if (!showsThrough(*sprite, *above))
            free = free - pixelsOf(*above, pictures, clip);
    }
    return free.isEmpty() ? std::nullopt : std::optional(free.innerPoint());
}

Polygon visibleOutline(const Sprite &sprite, Size stageSize)
{
    if (sprite.outline.empty()) {
        const Rect box = sprite.bounds.isEmpty() ? Rect() : sprite.box().intersected(Rect::of(stageSize));
        return box.isEmpty() ? Polygon() : box.corners();
    }
    Polygon outline = clipped(sprite.outline, [](Point point) { return point.x; });
    outline = clipped(outline, [](Point point) { return point.y; });
    outline = clipped(outline, [&](Point point) { return stageSize.width - point.x; });
    return clipped(outline, [&](Point point) { return stageSize.height - point.y; });
}

Mask pixelsOf(const Sprite &sprite, const Pictures &pictures, const PixelBox &clip)
{
    const PixelBox area = clip.intersected(PixelBox::around(sprite.box()));
    if (area.isEmpty() || sprite.grip == Sprite::Grip::None)
        return {};
    return sprite.outline.empty() ? pictures.ink(sprite, area) : Mask(sprite.outline, area);
}

} // namespace latchkey
