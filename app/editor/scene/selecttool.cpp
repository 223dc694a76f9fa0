#include "editor/scene/selecttool.h"

#include "editor/scene/picking.h"
#include "editor/scene/snapping.h"
#include "editor/tr.h"

#include <QKeyEvent>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

bool isOfScaleLines(const Grip &grip)
{
    return grip.kind >= Grip::Kind::FarLine;
}

QString labelOfDrag(const Grip &grip)
{
    switch (grip.kind) {
    case Grip::Kind::Whole:
        return Tr::tr("Move %1");
    case Grip::Kind::StandPoint:
        return Tr::tr("Move the Stand Point of %1");
    case Grip::Kind::Facing:
        return Tr::tr("Change the Facing of %1");
    case Grip::Kind::Baseline:
        return Tr::tr("Move the Baseline of %1");
    default:
        return isOfScaleLines(grip) ? Tr::tr("Change the Scale Lines of %1") : Tr::tr("Resize %1");
    }
}

/// The attributes that must go for \a grip to be gone.
QStringList attributesBehind(const Grip &grip, bool isWalker)
{
    if (isOfScaleLines(grip))
        return {u"farY"_s, u"farScale"_s, u"nearY"_s, u"nearScale"_s};
    if (grip.kind == Grip::Kind::StandPoint)
        return QStringList{u"standX"_s, u"standY"_s} + (isWalker ? QStringList() : QStringList{u"facing"_s});
    if (grip.kind == Grip::Kind::Facing)
        return {u"facing"_s};
    return grip.kind == Grip::Kind::Baseline ? QStringList{u"baseline"_s} : QStringList();
}

} // namespace

QString SelectTool::hint() const
{
    return Tr::tr(
        "Drag a thing or its grips. Double-click an outline for a corner. Drop a picture to add an item.");
}

std::optional<Grip> SelectTool::gripAt(QPointF point) const
{
    const SceneModel &model = context().model;
    const SceneModel::Piece *selected = model.selected();
    std::vector<Grip> grips;
    if (selected) {
        grips = walkingGripsOf(model, *selected, context().zoom());
        std::ranges::copy(gripsOf(model, *selected), std::back_inserter(grips));
    }
    std::ranges::copy(scaleGripsOf(model), std::back_inserter(grips));
    const auto nearest = std::ranges::min_element(
        grips, {}, [point](const Grip &grip) { return QLineF(grip.position, point).length(); });
    if (nearest != grips.end() && context().areClose(nearest->position, point))
        return *nearest;
    // The scale lines cross the whole stage, so they give way to all but what lies flat.
    for (const Grip &grip : grips) {
        if (!grip.line.isNull() && context().areClose(nearestOn(grip.line, point), point)
            && !(isOfScaleLines(grip) && foregroundAt(model, point, context().reach())))
            return grip;
    }
    return std::nullopt;
}

const SceneModel::Piece *SelectTool::ownerOf(const Grip &grip) const
{
    return isOfScaleLines(grip) ? context().model.scaleLines() : context().model.selected();
}

Qt::CursorShape SelectTool::cursorAt(QPointF point) const
{
    if (const std::optional<Grip> grip = m_drag ? m_drag->grip : gripAt(point))
        return grip->cursor();
    return pieceAt(context().model, point, context().reach()) ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

void SelectTool::press(QPointF point)
{
    const SceneModel &model = context().model;
    const std::optional<Grip> grip = gripAt(point);
    const SceneModel::Piece *selected = model.selected();
    // Its outline belongs to the selection, or a double click there would lose it.
    if (grip ? isOfScaleLines(*grip)
             : !(selected && sideAt(model.outline(*selected), point, context().reach()))) {
        const SceneModel::Piece *piece = grip ? nullptr : pieceAt(model, point, context().reach());
        context().project.select(Address(piece ? piece->address : model.location()));
    }
    grab(grip.value_or(Grip()), point);
}

void SelectTool::grab(const Grip &grip, QPointF point)
{
    if (const SceneModel::Piece *piece = ownerOf(grip))
        m_drag = {piece->address, grip, piece->geometry,
                  piece == context().model.scaleLines() ? QRectF()
                                                        : context().model.outline(*piece).boundingRect(),
                  point};
}

QPoint SelectTool::snapped(const Drag &drag, QPoint offset) const
{
    const Tag tag = tagAt(drag.address);
    const Snapper snapper(context().model, context().snapReach(), tag, drag.address);
    const QPointF held = drag.grip.position;
    const QPointF feet = drag.start.box.topLeft();
    if (drag.grip.kind == Grip::Kind::StandPoint)
        return (snapper.foothold(held + offset) - held).toPoint();
    if (drag.grip.kind == Grip::Kind::Corner && isShapeTag(tag))
        return (snapper.corner(held + offset) - held).toPoint();
    if (drag.grip.kind == Grip::Kind::Whole && isShapeTag(tag))
        return offset + snapper.shift(drag.start.corners.translated(offset)).toPoint();
    if (drag.grip.kind == Grip::Kind::Whole && tag == Tag::Entrance)
        return (snapper.foothold(feet + offset) - feet).toPoint();
    return offset;
}

void SelectTool::move(QPointF point)
{
    if (!m_drag || (!m_drag->offset && context().areClose(m_drag->from, point)))
        return;
    m_drag->offset = snapped(*m_drag, (point - m_drag->from).toPoint());
    context().model.place(m_drag->address,
                          m_drag->grip.dragged(m_drag->start, m_drag->bounds, *m_drag->offset));
}

void SelectTool::release()
{
    const std::optional<Drag> drag = m_drag;
    cancel();
    if (!drag || !drag->offset)
        return;
    const Geometry end = drag->grip.dragged(drag->start, drag->bounds, *drag->offset);
    Edits(context().project)
        .setAttributes(labelOfDrag(drag->grip).arg(drag->address.last().id), drag->address,
                       end.changesFrom(drag->start));
}

void SelectTool::doubleClick(QPointF point)
{
    if (!removeWhatIsAt(point) && !toggleCornerAt(point))
        press(point);
}

bool SelectTool::removeWhatIsAt(QPointF point)
{
    const std::optional<Grip> grip = gripAt(point);
    if (!grip || !context().areClose(grip->position, point))
        return false;
    const SceneModel::Piece piece = *ownerOf(*grip);
    Values values;
    for (const QString &name : attributesBehind(*grip, context().model.isWalker(piece)))
        values.emplaceBack(name, QString());
    if (!values.isEmpty())
        Edits(context().project)
            .setAttributes(Tr::tr("Change %1").arg(piece.address.last().id), piece.address, values);
    return !values.isEmpty();
}

bool SelectTool::toggleCornerAt(QPointF point)
{
    const SceneModel::Piece *piece = context().model.selected();
    if (!piece || (piece->kind != ThingKind::Hitbox && piece->geometry.corners.isEmpty()))
        return false;
    QPolygonF corners = context().model.outline(*piece);
    if (corners.isClosed())
        corners.removeLast();
    const auto corner =
        std::ranges::find_if(corners, [&](QPointF each) { return context().areClose(each, point); });
    if (corner != corners.end()) {
        if (corners.size() <= 3)
            return true;
        corners.erase(corner);
    } else if (const std::optional<qsizetype> side = sideAt(corners, point, context().reach())) {
        const double reach = isShape(piece->kind) ? context().snapReach() : 0;
        corners.insert(*side + 1,
                       Snapper(context().model, reach, piece->tag(), piece->address).corner(point));
    } else {
        return false;
    }
    Values values{{u"points"_s, spelled(corners.translated(-piece->geometry.box.topLeft()))}};
    // With a polygon, a hitbox has no use for a size.
    if (piece->kind == ThingKind::Hitbox)
        values += Values{{u"width"_s, {}}, {u"height"_s, {}}};
    Edits(context().project)
        .setAttributes(Tr::tr("Resize %1").arg(piece->address.last().id), Address(piece->address), values);
    return true;
}

bool SelectTool::key(const QKeyEvent &event)
{
    const QPoint direction = directionOfKey(event.key());
    const SceneModel::Piece *piece = context().model.selected();
    if (direction.isNull() || !piece || m_drag)
        return false;
    Grip grip;
    if (const std::vector<Grip> grips = gripsOf(context().model, *piece);
        event.modifiers() & Qt::ControlModifier && !grips.empty())
        grip = grips.back();
    grab(grip, {});
    m_drag->offset = direction * (event.modifiers() & Qt::ShiftModifier ? 10 : 1);
    release();
    return true;
}

void SelectTool::cancel()
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, {}); drag && drag->offset)
        context().model.place(drag->address, drag->start);
}

} // namespace latchkey::editor
