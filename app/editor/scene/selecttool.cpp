#include "editor/scene/selecttool.h"

#include "editor/tr.h"

#include <QKeyEvent>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

QPointF nearestOn(const QLineF &side, QPointF point)
{
    const QPointF along = side.p2() - side.p1();
    const double squared = QPointF::dotProduct(along, along);
    return side.pointAt(
        squared > 0 ? std::clamp(QPointF::dotProduct(point - side.p1(), along) / squared, 0.0, 1.0) : 0);
}

} // namespace

QString SelectTool::hint() const
{
    return Tr::tr(
        "Drag a thing or its grips. Double-click an outline for a corner. Drop a picture to add an item.");
}

std::optional<Grip> SelectTool::gripAt(QPointF point) const
{
    if (const SceneModel::Piece *piece = context().model.selected()) {
        for (const Grip &grip : gripsOf(context().model, *piece)) {
            if (context().areClose(grip.position, point))
                return grip;
        }
    }
    return std::nullopt;
}

Qt::CursorShape SelectTool::cursorAt(QPointF point) const
{
    if (const std::optional<Grip> grip = m_drag ? m_drag->grip : gripAt(point))
        return grip->cursor();
    return context().model.pieceAt(point) ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

void SelectTool::press(QPointF point)
{
    const std::optional<Grip> grip = gripAt(point);
    const SceneModel::Piece *selected = context().model.selected();
    // Its outline belongs to the selection, or a double click there would lose it.
    if (!grip && !(selected && sideAt(context().model.outline(*selected), point))) {
        const SceneModel::Piece *piece = context().model.pieceAt(point);
        context().project.select(Address(piece ? piece->address : context().model.location()));
    }
    grab(grip.value_or(Grip()), point);
}

void SelectTool::grab(const Grip &grip, QPointF point)
{
    if (const SceneModel::Piece *piece = context().model.selected())
        m_drag = {piece->address, grip, piece->geometry, context().model.outline(*piece).boundingRect(),
                  point};
}

void SelectTool::move(QPointF point)
{
    if (!m_drag || (!m_drag->offset && context().areClose(m_drag->from, point)))
        return;
    m_drag->offset = (point - m_drag->from).toPoint();
    context().model.place(m_drag->address,
                          m_drag->grip.dragged(m_drag->start, m_drag->bounds, *m_drag->offset));
}

void SelectTool::release()
{
    const std::optional<Drag> drag = m_drag;
    cancel();
    if (!drag || !drag->offset)
        return;
    const QString label = drag->grip.kind == Grip::Kind::Whole ? Tr::tr("Move %1") : Tr::tr("Resize %1");
    const Geometry end = drag->grip.dragged(drag->start, drag->bounds, *drag->offset);
    Edits(context().project)
        .setAttributes(label.arg(drag->address.last().id), drag->address, end.changesFrom(drag->start));
}

void SelectTool::doubleClick(QPointF point)
{
    const SceneModel::Piece *piece = context().model.selected();
    if (!piece || (piece->kind != ThingKind::Hitbox && piece->geometry.corners.isEmpty())) {
        press(point);
        return;
    }
    QPolygonF corners = context().model.outline(*piece);
    if (corners.isClosed())
        corners.removeLast();
    const auto corner =
        std::ranges::find_if(corners, [&](QPointF each) { return context().areClose(each, point); });
    if (corner != corners.end()) {
        if (corners.size() <= 3)
            return;
        corners.erase(corner);
    } else if (const std::optional<qsizetype> side = sideAt(corners, point)) {
        corners.insert(*side + 1, point.toPoint());
    } else {
        press(point);
        return;
    }
    Values values{{u"points"_s, spelled(corners.translated(-piece->geometry.box.topLeft()))}};
    // With a polygon, a hitbox has no use for a size.
    if (piece->kind == ThingKind::Hitbox)
        values += Values{{u"width"_s, {}}, {u"height"_s, {}}};
    Edits(context().project)
        .setAttributes(Tr::tr("Resize %1").arg(piece->address.last().id), Address(piece->address), values);
}

std::optional<qsizetype> SelectTool::sideAt(const QPolygonF &corners, QPointF point) const
{
    for (qsizetype side = 0; side < corners.size(); ++side) {
        if (context().areClose(nearestOn({corners[side], corners[(side + 1) % corners.size()]}, point),
                               point))
            return side;
    }
    return std::nullopt;
}

bool SelectTool::key(const QKeyEvent &event)
{
    static const std::map<int, QPoint> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const auto direction = directions.find(event.key());
    const SceneModel::Piece *piece = context().model.selected();
    if (direction == directions.end() || !piece || m_drag)
        return false;
    grab(event.modifiers() & Qt::ControlModifier ? gripsOf(context().model, *piece).back() : Grip(), {});
    m_drag->offset = direction->second * (event.modifiers() & Qt::ShiftModifier ? 10 : 1);
    release();
    return true;
}

void SelectTool::cancel()
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, {}))
        context().model.place(drag->address, drag->start);
}

} // namespace latchkey::editor
