#include "game/stagesilhouettes.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype mostDrawn = 20'000;
constexpr qint64 mostLoadedPixels = 32'000'000;
/// A larger figure is not drawn, and so may be anywhere in its box.
constexpr std::int64_t mostDrawnPixels = 64'000'000;
constexpr int mostFrames = 12;

bool isOutlined(const World &world, ThingId thing)
{
    return world.definition(thing).kind == ThingKind::Hitbox || !world.definition(thing).polygon.empty();
}

/// The pictures that \a thing shows in turn.
std::set<std::string> picturesOf(const World &world, ThingId thing)
{
    const Pose *pose = world.pose(thing);
    if (!pose || pose->frames.empty() || pose->framesPerSecond <= 0 || world.story().config.realTime)
        return {Stage::pictureName(world, thing)};
    std::set<std::string> names;
    for (const Pose::Frame &frame : pose->frames)
        names.insert(frame.picture);
    return names;
}

// An animation that ends rests on its last frame. Only a short one of those can be seen in every frame.
Silhouette silhouetteOf(const Stage::Figure &figure, const PixelBox &clip)
{
    if (clip.area() > mostDrawnPixels)
        return {.most = Mask(clip)};
    const std::optional<int> last = figure.picture->lastFrame();
    if (!last) {
        Silhouette silhouette{.most = Mask(clip)};
        const int frames = std::max(figure.picture->frameCount(), mostFrames);
        for (int sample = 0; sample < mostFrames; ++sample)
            silhouette.recurring =
                silhouette.recurring | pixelsOf(figure, clip, sample * (frames / mostFrames));
        return silhouette;
    }
    const Mask resting = pixelsOf(figure, clip, *last);
    if (*last >= mostFrames)
        return {.recurring = resting, .most = Mask(clip)};
    Silhouette silhouette{resting, resting, resting};
    for (int frame = 0; frame < *last; ++frame) {
        const Mask pixels = pixelsOf(figure, clip, frame);
        silhouette = {resting, silhouette.most | pixels, silhouette.least & pixels};
    }
    return silhouette;
}

} // namespace

StageSilhouettes::StageSilhouettes(std::shared_ptr<const Files> files)
    : m_files(files)
    , m_stage(std::move(files))
    , m_drawn(mostDrawn)
{}

const Stage &StageSilhouettes::stage()
{
    if (m_stage.loadedPixels() > mostLoadedPixels)
        m_stage = Stage(m_files);
    return m_stage;
}

std::optional<Size> StageSilhouettes::pictureSize(const std::string &name)
{
    const auto [entry, isNew] = m_sizes.try_emplace(name);
    if (!isNew)
        return entry->second;
    if (const Result<PictureInfo> info = probePicture(*m_files, QString::fromStdString(name)))
        entry->second =
            Size{static_cast<double>(info->stageSize.width()), static_cast<double>(info->stageSize.height())};
    return entry->second;
}

Silhouettes::Extent StageSilhouettes::extent(const World &world, ThingId thing)
{
    if (isOutlined(world, thing))
        return {pixelsAround(Stage::outline(world, thing).boundingRect())};
    Extent extent;
    for (const std::string &name : picturesOf(world, thing)) {
        const Stage::Figure figure = stage().figure(world, thing, name);
        const bool isVoice = name.empty() && world.definition(thing).kind == ThingKind::Character;
        extent.isPlaceholder |= !figure.picture && !isVoice;
        extent.box = extent.box.united(pixelsAround(figure.toStage.mapRect(figure.bounds)));
    }
    return extent;
}

Silhouette StageSilhouettes::silhouette(const World &world, ThingId thing, const PixelBox &clip)
{
    if (isOutlined(world, thing)) {
        const Mask pixels = pixelsOf(Stage::outline(world, thing), clip);
        return {pixels, pixels, pixels};
    }
    Silhouette all{.least = Mask(clip)};
    for (const std::string &name : picturesOf(world, thing)) {
        const Stage::Figure figure = stage().figure(world, thing, name);
        const Silhouette one = figure.picture ? draw(name, figure, clip) : Silhouette{};
        all = {all.recurring | one.recurring, all.most | one.most, all.least & one.least};
    }
    return all;
}

Silhouette StageSilhouettes::draw(const std::string &name, const Stage::Figure &figure, const PixelBox &clip)
{
    const QTransform &map = figure.toStage;
    QString key = QString::fromStdString(name);
    for (const double number : std::initializer_list<double>{
             map.m11(), map.m12(), map.m21(), map.m22(), map.dx(), map.dy(), figure.bounds.width(),
             figure.bounds.height(), figure.tiled ? 1.0 : 0.0})
        key += u' ' + QString::number(number, 'g', QLocale::FloatingPointShortest);
    key += u" %1 %2 %3 %4"_s.arg(clip.left).arg(clip.top).arg(clip.right).arg(clip.bottom);
    if (!m_drawn.contains(key))
        m_drawn.insert(key, new Silhouette(silhouetteOf(
                                figure, clip.intersected(pixelsAround(map.mapRect(figure.bounds))))));
    return *m_drawn[key];
}

Mask pixelsOf(const Stage::Figure &figure, const PixelBox &clip, int frame)
{
    if (clip.isEmpty())
        return {};
    const QImage image =
        Stage::ink(figure, {QPointF(clip.left, clip.top), QPointF(clip.right, clip.bottom)}, frame);
    Mask mask;
    for (int row = 0; row < image.height(); ++row) {
        const auto *pixels = reinterpret_cast<const QRgb *>(image.constScanLine(row));
        std::vector<int> edges;
        for (int column = 0; column <= image.width(); ++column) {
            const bool isHit = column < image.width() && qAlpha(pixels[column]) >= Stage::faintestAlpha;
            if (isHit != (edges.size() % 2 == 1))
                edges.push_back(clip.left + column);
        }
        mask.append(clip.top + row, clip.top + row + 1, std::move(edges));
    }
    return mask;
}

Mask pixelsOf(const QPolygonF &outline, const PixelBox &clip)
{
    std::vector<Point> corners;
    for (const QPointF corner : outline)
        corners.push_back({corner.x(), corner.y()});
    return {corners, clip};
}

PixelBox pixelsAround(const QRectF &rectangle)
{
    constexpr double furthest = 1e7;
    if (rectangle.isEmpty() || !std::isfinite(rectangle.right() + rectangle.bottom()))
        return {};
    const auto whole = [furthest](double number) {
        return static_cast<int>(std::clamp(number, -furthest, furthest));
    };
    return {whole(std::floor(rectangle.left())), whole(std::floor(rectangle.top())),
            whole(std::ceil(rectangle.right())), whole(std::ceil(rectangle.bottom()))};
}

HitMap hitMapOf(const LoadedStory &story)
{
    return {story.story, std::make_shared<StageSilhouettes>(story.file.files)};
}

Proof prove(const LoadedStory &story, const ProofOptions &options)
{
    return prove(hitMapOf(story), options);
}

} // namespace latchkey
