#include "verify/hits/silhouettes.h"

#include "scene/frames.h"
#include "scene/hittest.h"

namespace latchkey {

namespace {

constexpr std::size_t mostKept = 20'000;
/// A larger sprite is not rasterised. It is assumed that it may cover any pixel of its box.
constexpr std::int64_t mostDrawnPixels = 64'000'000;
constexpr int mostFrames = 12;

/// The pictures that \a thing shows in turn, and for each whether it keeps coming back.
std::map<std::string, bool> picturesOf(const World &world, ThingId thing)
{
    const Pose *pose = stanceOf(world, thing).pose;
    if (!pose || pose->frames.empty() || pose->framesPerSecond <= 0)
        return {{pictureOf(world, thing), true}};
    std::map<std::string, bool> pictures;
    for (const Pose::Frame &frame : pose->frames)
        pictures[frame.picture] = false;
    for (const std::size_t frame : PoseTimeline(*pose).lastingFrames())
        pictures[pose->frames[frame].picture] = true;
    return pictures;
}

// An animation that ends rests on its last frame. Only a short one is drawn in all of its frames.
Silhouette draw(Sprite sprite, const Pictures::Shape &shape, const Pictures &pictures, const PixelBox &clip)
{
    if (clip.area() > mostDrawnPixels)
        return {.most = Mask(clip)};
    const auto pixelsIn = [&](int frame) {
        sprite.frame = frame;
        return pixelsOf(sprite, pictures, clip);
    };

    if (!shape.lastFrame) {
        Silhouette silhouette{.most = Mask(clip)};
        const int stride = std::max(shape.frameCount / mostFrames, 1);
        for (int sample = 0; sample < mostFrames; ++sample)
            silhouette.recurring = silhouette.recurring | pixelsIn(sample * stride);
        return silhouette;
    }
    const Mask resting = pixelsIn(*shape.lastFrame);
    if (*shape.lastFrame >= mostFrames)
        return {.recurring = resting, .most = Mask(clip)};
    Silhouette silhouette{resting, resting, resting};
    for (int frame = 0; frame < *shape.lastFrame; ++frame) {
        const Mask pixels = pixelsIn(frame);
        silhouette = {resting, silhouette.most | pixels, silhouette.least & pixels};
    }
    return silhouette;
}

} // namespace

Silhouettes::Extent Silhouettes::extent(const World &world, ThingId thing) const
{
    if (const Polygon outline = outlineOf(world, thing); !outline.empty())
        return {PixelBox::around(Rect::around(outline))};
    Extent extent;
    for (const auto &[name, recurs] : picturesOf(world, thing)) {
        m_pictures->trim();
        const bool isVoice = name.empty() && world.definition(thing).kind == ThingKind::Character;
        extent.isPlaceholder |= !isVoice && !m_pictures->shape(name);
        if (world.definition(thing).kind != ThingKind::Label)
            extent.box = extent.box.united(PixelBox::around(spriteOf(world, thing, name, *m_pictures).box()));
    }
    return extent;
}

Silhouette Silhouettes::silhouette(const World &world, ThingId thing, const PixelBox &clip)
{
    if (const Polygon outline = outlineOf(world, thing); !outline.empty()) {
        const Mask pixels(outline, clip);
        return {pixels, pixels, pixels};
    }
    Silhouette all{.least = Mask(clip)};
    for (const auto &[name, recurs] : picturesOf(world, thing)) {
        m_pictures->trim();
        const Silhouette one = ofPicture(spriteOf(world, thing, name, *m_pictures), clip);
        all = {recurs ? all.recurring | one.recurring : all.recurring, all.most | one.most,
               all.least & one.least};
    }
    return all;
}

Silhouette Silhouettes::ofPicture(const Sprite &sprite, const PixelBox &clip)
{
    const std::optional<Pictures::Shape> shape = m_pictures->shape(sprite.picture);
    const PixelBox area = clip.intersected(PixelBox::around(sprite.box()));
    if (!shape || area.isEmpty())
        return {};

    if (m_drawn.size() > mostKept)
        m_drawn.clear();
    const auto [a, b, c, d, e, f] = sprite.toStage;
    const auto [entry, isNew] = m_drawn.try_emplace(
        {sprite.picture, sprite.kind, {a, b, c, d, e, f, sprite.bounds.width, sprite.bounds.height}, area});
    if (isNew)
        entry->second = draw(sprite, *shape, *m_pictures, area);
    return entry->second;
}

} // namespace latchkey
