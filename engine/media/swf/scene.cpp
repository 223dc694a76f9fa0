#include "media/swf/scene.h"

#include "media/drawingwork.h"
#include "media/medialimits.h"
#include "media/swf/brushes.h"
#include "media/swf/survey.h"

namespace latchkey::media::swf {

namespace {

/// What a node inherits.
struct Context
{
    QTransform toStage;
    ColorTransform colors;
    int age = 0;
    int nesting = 0;
    bool isMask = false; ///< A mask counts even where it cannot be seen.
};

/// Qt's arithmetic fails on paths much larger than this, and no artist draws one.
bool isDrawable(const QRectF &bounds)
{
    constexpr qreal farthest = 1e6;
    return bounds.left() > -farthest && bounds.top() > -farthest && bounds.right() < farthest
           && bounds.bottom() < farthest;
}

/// A bitmap that lies at an angle needs a square patch, however thin the \a area is that it fills.
QRectF workArea(const Fill &fill, const QRectF &area, const QTransform &toStage)
{
    const auto *bitmap = std::get_if<BitmapFill>(&fill);
    const qreal side = std::max(area.width(), area.height());
    return bitmap && (bitmap->matrix * toStage).isRotating() ? QRectF(0, 0, side, side) : area;
}

void adopt(Node &parent, Node child)
{
    if (child.bounds.isNull())
        return;
    parent.bounds |= child.bounds;
    parent.children.push_back(std::move(child));
}

class SceneBuilder
{
public:
    explicit SceneBuilder(const Movie &movie)
        : m_movie(movie)
        , m_work(movie.stageSize)
    {}

    Node build(int frame)
    {
        return build(m_movie.main, 0, {.toStage = m_movie.toStage, .age = std::max(0, frame)});
    }

    /// What building has cost, as opposed to what drawing will.
    [[nodiscard]] qint64 steps() const { return m_steps; }

private:
    Node build(const Timeline &timeline, int /*ratio*/, Context context)
    {
        addSteps(std::ssize(timeline.instances));
        const int frame = timeline.frameAt(context.age);

        // The timeline itself, and above it the masked groups that are open, each with its last depth.
        std::vector<std::pair<Node, int>> groups = {{Node{.source = &timeline}, Instance::never}};
        const auto closeGroupsBelow = [&](int depth) {
            while (groups.back().second < depth) {
                Node group = std::move(groups.back().first);
                groups.pop_back();
                group.bounds &= group.mask.front().bounds;
                m_work.addArea(group.bounds, group.layerCost());
                adopt(groups.back().first, std::move(group));
            }
        };
        for (const Instance &instance : timeline.instances) {
            if (!instance.isAlive(frame))
                continue;
            const Placement &placement = instance.placementAt(frame);
            if (context.isMask && placement.masksUpTo > 0)
                continue; // Flash does not mask a mask.
            closeGroupsBelow(instance.depth);
            Context inner = context;
            inner.age = timeline.ageOf(instance, context.age);
            inner.nesting += int(groups.size());
            inner.isMask |= placement.masksUpTo > 0;
            Node node = place(instance.character, placement, inner);
            node.depth = instance.depth;
            if (placement.masksUpTo > 0) {
                groups.emplace_back(Node{.depth = instance.depth}, placement.masksUpTo);
                groups.back().first.mask.push_back(std::move(node));
            } else {
                adopt(groups.back().first, std::move(node));
            }
        }
        closeGroupsBelow(Instance::never);
        return std::move(groups.front().first);
    }

    Node place(int id, const Placement &placement, Context context)
    {
        countObject();
        checkSpriteDepth(context.nesting - 1);
        context.toStage = placement.matrix * context.toStage;
        context.colors = placement.colors.then(context.colors);
        const Character *character = m_movie.character(id);
        if (!character || (!context.isMask && (!placement.visible || context.colors.hidesAll())))
            return {};

        const auto content = [&] {
            return std::visit([&](const auto &kind) { return build(kind, placement.ratio, context); },
                              *character);
        };
        Node layer = {.blend = placement.blend, .filters = placement.filters};
        if (context.isMask || !layer.needsLayer())
            return content();

        layer.colors = std::exchange(context.colors, {});
        adopt(layer, content());
        layer.bounds = grown(layer.bounds, reachOf(layer.filters));
        m_work.addArea(layer.bounds, layer.layerCost());
        return layer;
    }

    Node build(const SharedShape &shape, int /*ratio*/, const Context &context)
    {
        const QRectF bounds = shape->extent.mapped(context.toStage).rect();
        if (!isDrawable(bounds))
            return {};
        m_steps += std::ssize(shape->pieces) * stepsPerPiece;
        const qreal scale = strokeScale(context.toStage);
        for (const Piece &piece : shape->pieces) {
            const QRectF area = piece.extent.mapped(context.toStage).rect();
            const int sides = piece.pen ? 2 : 1;
            m_work.addPath(area, piece.path.elementCount() * sides, piece.length * scale * sides);
            m_work.addArea(workArea(piece.fill, area, context.toStage), brushCost(piece.fill));
        }
        return {.source = shape.get(),
                .shape = shape,
                .toStage = context.toStage,
                .colors = context.colors,
                .bounds = bounds};
    }

    Node build(const Morph &morph, int ratio, const Context &context)
    {
        constexpr int stepsPerPart = 100;
        addSteps(morph.parts() * stepsPerPart);
        Node node = build(morph.at(ratio), ratio, context);
        node.source = &morph;
        node.ratio = ratio;
        return node;
    }

    Node build(const Text &text, int ratio, const Context &context)
    {
        Node group = {.source = &text};
        for (const Text::Letter &letter : text.letters) {
            countObject();
            adopt(group, build(letter.shape, ratio,
                               {letter.matrix * context.toStage,
                                ColorTransform::tint(letter.color).then(context.colors)}));
        }
        return group;
    }

    void addSteps(qint64 count)
    {
        m_steps += count;
        m_work.addSteps(count);
    }

    void countObject()
    {
        m_steps += stepsPerObject;
        if (++m_objects > limits::drawnObjects)
            DrawingWork::refuse();
    }

    static constexpr int stepsPerObject = 50;
    static constexpr int stepsPerPiece = 10;

    const Movie &m_movie;
    DrawingWork m_work;
    qint64 m_objects = 0;
    qint64 m_steps = stepsPerObject;
};

QRectF difference(const std::vector<Node> &before, const std::vector<Node> &after)
{
    QRectF changed;
    auto old = before.begin();
    auto now = after.begin();
    while (old != before.end() || now != after.end()) {
        if (now == after.end() || (old != before.end() && old->depth < now->depth))
            changed |= old++->bounds;
        else if (old == before.end() || now->depth < old->depth)
            changed |= now++->bounds;
        else
            changed |= swf::difference(*old++, *now++);
    }
    return changed;
}

} // namespace

qreal Node::layerCost() const
{
    constexpr qreal perLayer = 4;
    constexpr qreal perFilter = 80;
    return perLayer * (1 + std::ssize(mask)) + perFilter * filters.size();
}

Node buildScene(const Movie &movie, int frame)
{
    return SceneBuilder(movie).build(frame);
}

std::optional<int> findOverloadedFrame(const Movie &movie, int count)
{
    qint64 stepsLeft = 10'000'000; // Some hundredths of a second
    for (int frame = 0; frame < count && stepsLeft > 0; ++frame) {
        SceneBuilder builder(movie);
        if (!attempt([&] { return builder.build(frame); }))
            return frame;
        stepsLeft -= builder.steps();
    }
    return {};
}

QRectF difference(const Node &before, const Node &after)
{
    const auto looks = [](const Node &node) {
        return std::tie(node.source, node.ratio, node.toStage, node.colors, node.blend, node.filters);
    };
    const QRectF both = before.bounds | after.bounds;
    if (looks(before) != looks(after) || before.mask.size() != after.mask.size())
        return both;
    const QRectF inner = difference(before.children, after.children) | difference(before.mask, after.mask);
    return grown(inner, reachOf(after.filters)) & both;
}

} // namespace latchkey::media::swf
