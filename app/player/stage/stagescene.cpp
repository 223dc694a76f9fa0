#include "player/stage/stagescene.h"

#include "game/stagesilhouettes.h"
#include "model/overloaded.h"
#include "play/step.h"
#include "player/flow/countdown.h"

#include <QPen>

namespace latchkey::player {

namespace {

QEasingCurve curveOf(Easing easing)
{
    constexpr std::array curves{QEasingCurve::Linear, QEasingCurve::InQuad, QEasingCurve::OutQuad,
                                QEasingCurve::InOutQuad};
    return curves[static_cast<std::size_t>(easing)];
}

/// In real time the game itself moves from frame to frame.
const Pose *loopingPose(const World &world, ThingId thing)
{
    return world.story().config.realTime ? nullptr : world.pose(thing);
}

} // namespace

StageScene::StageScene(Art &art, QObject *parent)
    : QGraphicsScene(parent)
    , m_art(art)
    , m_curtain(art, &m_frame)
{
    setItemIndexMethod(NoIndex);
    m_frame.setPen(Qt::NoPen);
    m_frame.setFlags(QGraphicsItem::ItemClipsChildrenToShape | QGraphicsItem::ItemHasNoContents);
    m_set.setFlag(QGraphicsItem::ItemHasNoContents);
    addItem(&m_frame);
    m_poseTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_poseTimer, &QTimer::timeout, this, &StageScene::showActors);
    connect(&m_glide, &QVariantAnimation::valueChanged, this,
            [this](const QVariant &offset) { shiftGlider(offset.toPointF()); });
}

void StageScene::show(const Moment &moment)
{
    if (m_moment.story != moment.story) {
        m_curtain.clear();
        m_actors.clear();
        m_labels.clear();
        m_background = std::make_unique<PictureItem>(m_art, &m_set);
        m_background->setZValue(-1);
        m_background->setPlaying(m_playing);
    }
    m_moment = moment;
    const World world = moment.world();
    m_things = world.scene();

    const QRectF stage(QPointF(), m_art.stage().size(world, moment.state->location));
    m_frame.setRect(stage);
    m_curtain.setStageSize(stage.size());
    m_background->setSprite(Sprite::background(m_art.stage(), world));
    showActors();
    const std::vector<ThingId> drawn = world.drawn();
    showLabels(drawn);
    for (int level = 0; const ThingId thing : drawn) {
        if (QGraphicsItem *item = itemOf(thing))
            item->setZValue(level++);
    }
    if (stage != sceneRect())
        setSceneRect(stage);
}

void StageScene::showActors()
{
    const World world = m_moment.world();
    std::erase_if(m_actors, [&](const auto &entry) {
        return !m_moment.reaches(entry.first) || !world.isInScene(entry.first);
    });
    double fastest = 0;
    for (const ThingId thing : m_things) {
        if (world.definition(thing).kind == ThingKind::Hitbox)
            continue;
        const Pose *talking = thing == m_speaker ? world.pose(thing, "talk") : nullptr;
        const Pose *pose = talking ? talking : loopingPose(world, thing);
        Actor &actor = m_actors[thing];
        if (!actor.item)
            actor.item = std::make_unique<PictureItem>(m_art, &m_set);
        if (std::exchange(actor.pose, pose) != pose || !actor.inPose.isValid())
            actor.inPose.start();
        if (pose && pose->frames.size() > 1)
            fastest = std::max(fastest, pose->framesPerSecond);

        const std::string name = Stage::pictureName(world, thing, actor.inPose.elapsed() / 1000.0, pose);
        actor.item->setSprite({name, m_art.stage().figure(world, thing, name)});
        actor.item->setPlaying(m_playing);
    }
    // Twice a frame, since the poses did not begin together.
    const int interval = fastest > 0 ? toMilliseconds(1 / std::min(2 * fastest, ticksPerSecond)) : 0;
    if (!m_playing || interval == 0)
        m_poseTimer.stop();
    else if (!m_poseTimer.isActive() || m_poseTimer.interval() != interval)
        m_poseTimer.start(interval);
}

void StageScene::showLabels(const std::vector<ThingId> &drawn)
{
    std::map<ThingId, std::unique_ptr<LabelItem>> before = std::exchange(m_labels, {});
    for (const ThingId label : drawn) {
        if (m_moment.world().definition(label).kind != ThingKind::Label)
            continue;
        std::unique_ptr<LabelItem> &item = m_labels[label];
        item = before.contains(label) ? std::move(before[label]) : std::make_unique<LabelItem>(label, &m_set);
        item->follow(m_moment, m_frame.rect().size());
    }
}

QGraphicsItem *StageScene::itemOf(ThingId thing) const
{
    if (const auto actor = m_actors.find(thing); actor != m_actors.end())
        return actor->second.item.get();
    const auto label = m_labels.find(thing);
    return label == m_labels.end() ? nullptr : label->second.get();
}

void StageScene::beginCue(const Cue &cue)
{
    std::visit(Overloaded{[this](const cue::Line &line) {
                              if (std::exchange(m_speaker, line.speaker) != line.speaker)
                                  showActors();
                          },
                          [this](const cue::Glide &glide) { beginGlide(glide); },
                          [this](const cue::Fade &fade) { m_curtain.fade(fade); },
                          [this](const cue::Still &still) {
                              if (still.seconds > 0)
                                  m_curtain.cover(still);
                          },
                          [](const auto &) {}},
               cue.what);
}

void StageScene::endCue()
{
    m_curtain.endCue();
    m_glide.stop();
    shiftGlider({});
    m_glider = {};
    if (std::exchange(m_speaker, {}))
        showActors();
}

void StageScene::beginGlide(const cue::Glide &glide)
{
    if (!itemOf(glide.thing))
        return;
    const World world = m_moment.world();
    const QPointF offset(glide.from.x - world.number(glide.thing, Property::x),
                         glide.from.y - world.number(glide.thing, Property::y));
    constexpr double furthest = 1e6;
    if (!(offset.manhattanLength() < furthest))
        return;
    m_glide.setDuration(toMilliseconds(glide.seconds));
    m_glide.setEasingCurve(curveOf(glide.easing));
    m_glide.setKeyValues({{0, offset}, {1, QPointF()}});
    m_glider = glide.thing;
    m_glide.start();
    shiftGlider(offset);
}

void StageScene::shiftGlider(QPointF offset)
{
    if (QGraphicsItem *item = itemOf(m_glider))
        item->setPos(offset);
}

void StageScene::setPlaying(bool playing)
{
    m_playing = playing;
    if (m_moment) {
        m_background->setPlaying(playing);
        showActors();
    }
}

bool StageScene::setHalo(ThingId thing, const QColor &colour)
{
    for (const auto &[other, actor] : m_actors)
        actor.item->setHalo(other == thing ? colour : QColor());
    return shapeOf(thing) != nullptr;
}

const PictureItem *StageScene::shapeOf(ThingId thing) const
{
    const auto actor = m_actors.find(thing);
    return actor != m_actors.end() && m_moment.world().definition(thing).polygon.empty()
               ? actor->second.item.get()
               : nullptr;
}

ThingId StageScene::thingAt(QPointF point, double reach) const
{
    if (!m_moment || !m_frame.rect().contains(point))
        return {};
    const auto hits = [&](ThingId thing) {
        const PictureItem *item = shapeOf(thing);
        return item ? item->covers(point, 0) : m_art.stage().hits(m_moment.world(), thing, point);
    };
    const auto isNear = [&](ThingId thing) {
        return shapeOf(thing) && shapeOf(thing)->covers(point, reach) && pointOn(thing);
    };
    auto found = std::find_if(m_things.rbegin(), m_things.rend(), hits);
    if (found == m_things.rend() && reach > 0)
        found = std::find_if(m_things.rbegin(), m_things.rend(), isNear);
    return found == m_things.rend() ? ThingId{} : *found;
}

QPolygonF StageScene::outline(ThingId thing) const
{
    if (m_labels.contains(thing))
        return Stage::labelBox(m_moment.world(), thing, m_frame.rect().size()) & m_frame.rect();
    if (!m_moment.reaches(thing) || !m_moment.world().isInScene(thing))
        return {};
    if (const PictureItem *item = shapeOf(thing)) {
        const QRectF box = item->sceneBoundingRect() & m_frame.rect();
        return box.isEmpty() ? QPolygonF() : QPolygonF(box);
    }
    const QPolygonF polygon = Stage::outline(m_moment.world(), thing);
    return m_frame.rect().contains(polygon.boundingRect()) ? polygon : polygon.intersected(m_frame.rect());
}

std::optional<QPointF> StageScene::pointOn(ThingId thing) const
{
    constexpr int rings = 5;
    const QRectF box = outline(thing).boundingRect();
    if (m_labels.contains(thing))
        return box.center();
    for (int ring = 0; ring < rings && !box.isEmpty(); ++ring) {
        for (int down = -ring; down <= ring; ++down) {
            for (int across = -ring; across <= ring; across += std::abs(down) == ring ? 1 : 2 * ring) {
                const QPointF point =
                    box.center() + QPointF(across * box.width(), down * box.height()) / (2 * rings - 1);
                if (thingAt(point) == thing)
                    return point;
            }
        }
    }

    // Only a sliver of it shows, if anything.
    const PixelBox clip = pixelsAround(box);
    if (clip.isEmpty())
        return std::nullopt;
    Mask free = pixelsOf(thing, clip);
    for (auto above = m_things.rbegin(); *above != thing && !free.isEmpty(); ++above)
        free = free - pixelsOf(*above, clip);
    if (free.isEmpty())
        return std::nullopt;
    const Point point = free.innerPoint();
    return QPointF(point.x, point.y);
}

Mask StageScene::pixelsOf(ThingId thing, const PixelBox &clip) const
{
    const PictureItem *item = shapeOf(thing);
    return item ? item->pixels(clip) : latchkey::pixelsOf(Stage::outline(m_moment.world(), thing), clip);
}

} // namespace latchkey::player
