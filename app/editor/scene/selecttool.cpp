#include "editor/scene/selecttool.h"

#include "editor/scene/overlay.h"
#include "editor/scene/picking.h"
#include "editor/tr.h"

#include <QKeyEvent>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

bool isOfScaleLines(const Handle &handle)
{
    return handle.kind >= Handle::Kind::FarLine;
}

QString labelOfDrag(const Handle &handle)
{
    switch (handle.kind) {
    case Handle::Kind::Whole:
        return Tr::tr("Move %1");
    case Handle::Kind::StandPoint:
        return Tr::tr("Move the Stand Point of %1");
    case Handle::Kind::Facing:
        return Tr::tr("Change the Facing of %1");
    case Handle::Kind::Baseline:
        return Tr::tr("Move the Baseline of %1");
    default:
        return isOfScaleLines(handle) ? Tr::tr("Change the Scale Lines of %1") : Tr::tr("Resize %1");
    }
}

/// The attributes that must go for \a handle to be gone.
QStringList attributesBehind(const Handle &handle, bool isWalker)
{
    if (isOfScaleLines(handle))
        return {u"farY"_s, u"farScale"_s, u"nearY"_s, u"nearScale"_s};
    if (handle.kind == Handle::Kind::StandPoint)
        return QStringList{u"standX"_s, u"standY"_s} + (isWalker ? QStringList() : QStringList{u"facing"_s});
    if (handle.kind == Handle::Kind::Facing)
        return {u"facing"_s};
    return handle.kind == Handle::Kind::Baseline ? QStringList{u"baseline"_s} : QStringList();
}

} // namespace

QString SelectTool::hint() const
{
    return Tr::tr("Drag a thing or its handles. Shift selects several. Double-click an outline for a corner. "
                  "Drop a picture to add an item.");
}

std::optional<Handle> SelectTool::handleAt(QPointF point) const
{
    const SceneModel &model = context().model;
    const SceneModel::Piece *selected = model.selected();
    std::vector<Handle> handles;
    if (selected) {
        handles = walkingHandlesOf(model, *selected, context().zoom());
        std::ranges::copy(handlesOf(model, *selected), std::back_inserter(handles));
    }
    std::ranges::copy(scaleHandlesOf(model), std::back_inserter(handles));
    const auto nearest = std::ranges::min_element(
        handles, {}, [point](const Handle &handle) { return QLineF(handle.position, point).length(); });
    if (nearest != handles.end() && context().areClose(nearest->position, point))
        return *nearest;
    // The scale lines cross the whole stage, so anything in the foreground takes precedence over them.
    for (const Handle &handle : handles) {
        if (!handle.line.isNull() && context().areClose(nearestOn(handle.line, point), point)
            && !(isOfScaleLines(handle) && foregroundAt(model, point, context().reach())))
            return handle;
    }
    return std::nullopt;
}

const SceneModel::Piece *SelectTool::ownerOf(const Handle &handle) const
{
    return isOfScaleLines(handle) ? context().model.scaleLines() : context().model.selected();
}

Qt::CursorShape SelectTool::cursorAt(QPointF point) const
{
    if (const std::optional<Handle> handle = m_drag ? m_drag->handle : handleAt(point))
        return handle->cursor();
    return pieceAt(context().model, point, context().reach()) ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

void SelectTool::press(QPointF point)
{
    const SceneModel &model = context().model;
    const std::optional<Handle> handle = handleAt(point);
    const SceneModel::Piece *selected = model.selected();
    if (context().modifiers().testFlag(Qt::ShiftModifier)) {
        m_rubberBand = {.from = point, .adds = true};
        return;
    }
    // A press on the selection's outline keeps the selection, so that a double click there can add a corner.
    if (handle ? isOfScaleLines(*handle)
               : !(selected && sideAt(model.outline(*selected), point, context().reach()))) {
        const SceneModel::Piece *piece = handle ? nullptr : pieceAt(model, point, context().reach());
        const Address address = piece ? piece->address : model.location();
        const QList<Address> others = context().project.selected();
        context().project.select(piece && others.contains(address) ? others : QList<Address>{address},
                                 address);
        if (!piece && !handle)
            m_rubberBand = {point};
    }
    grab(handle.value_or(Handle()), point);
}

void SelectTool::grab(const Handle &handle, QPointF point)
{
    const SceneModel &model = context().model;
    const SceneModel::Piece *piece = ownerOf(handle);
    if (!piece)
        return;
    m_drag = {piece->address, handle, piece->geometry,
              piece == model.scaleLines() ? QRectF() : model.outline(*piece).boundingRect(), point};
    for (const SceneModel::Piece *other : model.selectedWithRiders()) {
        if (other != piece && handle.kind == Handle::Kind::Whole)
            m_drag->companions.push_back(*other);
    }
}

QPoint SelectTool::snapped(Drag &drag, QPoint offset) const
{
    const Tag tag = tagAt(drag.address);
    const Snapper snapper(context().model, context().snapReach(), tag, drag.address);
    const QPointF held = drag.handle.position;
    const QPointF feet = drag.start.box.topLeft();
    if (drag.handle.kind == Handle::Kind::StandPoint)
        return (snapper.ontoFloor(held + offset) - held).toPoint();
    if (drag.handle.kind == Handle::Kind::Corner && isShapeTag(tag))
        return (snapper.corner(held + offset) - held).toPoint();
    if (drag.handle.kind == Handle::Kind::Whole && isShapeTag(tag))
        return offset + snapper.shift(drag.start.corners.translated(offset)).toPoint();
    if (drag.handle.kind == Handle::Kind::Whole && tag == Tag::Entrance)
        return (snapper.ontoFloor(feet + offset) - feet).toPoint();

    if (context().snapReach() == 0
        || (drag.handle.kind != Handle::Kind::Whole && drag.handle.kind != Handle::Kind::Edges))
        return offset;
    const bool isWhole = drag.handle.kind == Handle::Kind::Whole;
    if (context().snaps.toGrid) {
        const QPointF start = isWhole ? feet : held;
        return (((start + offset) / Snaps::gridStep).toPoint() * Snaps::gridStep - start).toPoint();
    }
    if (!context().snaps.toThings || !isWhole)
        return offset;
    QList<Address> moving{drag.address};
    std::ranges::transform(drag.companions, std::back_inserter(moving), &SceneModel::Piece::address);
    const GuideSnap lined =
        snapToGuides(context().model, drag.bounds.translated(offset), moving, context().snapReach() / 2);
    drag.guides = lined.guides;
    return offset + lined.shift.toPoint();
}

void SelectTool::move(QPointF point)
{
    if (m_rubberBand && (m_rubberBand->to || !context().areClose(m_rubberBand->from, point)))
        m_rubberBand->to = point;
    if (!m_drag || (!m_drag->offset && context().areClose(m_drag->from, point)))
        return;
    const QPoint offset = snapped(*m_drag, (point - m_drag->from).toPoint());
    m_drag->offset = offset;
    context().model.place(m_drag->address, m_drag->handle.dragged(m_drag->start, m_drag->bounds, offset));
    for (const SceneModel::Piece &companion : m_drag->companions)
        context().model.place(companion.address, Handle().dragged(companion.geometry, {}, offset));
}

void SelectTool::release()
{
    const std::optional<Drag> drag = m_drag;
    const std::optional<RubberBand> band = m_rubberBand;
    cancel();
    if (band)
        finishRubberBand(*band);
    else if (drag && drag->offset)
        finishDrag(*drag);
    else if (drag && !drag->companions.empty())
        context().project.select(drag->address);
}

void SelectTool::finishDrag(const Drag &drag)
{
    Edits edits(context().project);
    const Values values = drag.handle.dragged(drag.start, drag.bounds, *drag.offset).changesFrom(drag.start);
    if (drag.companions.empty()) {
        edits.setAttributes(labelOfDrag(drag.handle).arg(drag.address.last().id), drag.address, values);
        return;
    }
    QList<std::pair<Address, Values>> changes{{drag.address, values}};
    for (const SceneModel::Piece &piece : drag.companions)
        changes.emplaceBack(piece.address,
                            Handle().dragged(piece.geometry, {}, *drag.offset).changesFrom(piece.geometry));
    edits.setAttributes(labelOfDrag(drag.handle).arg(nameOf(context().project.selected())), changes);
}

void SelectTool::finishRubberBand(const RubberBand &band)
{
    const SceneModel &model = context().model;
    QList<Address> addresses;
    if (band.adds)
        std::ranges::transform(model.allSelected(), std::back_inserter(addresses),
                               &SceneModel::Piece::address);
    if (band.to) {
        const QRectF box = QRectF(band.from, *band.to).normalized();
        for (const SceneModel::Piece *piece : model.allPieces()) {
            if (box.contains(model.outline(*piece).boundingRect()) && !addresses.contains(piece->address))
                addresses += piece->address;
        }
    } else if (const SceneModel::Piece *piece = pieceAt(model, band.from, context().reach());
               piece && !addresses.removeOne(piece->address)) {
        addresses += piece->address;
    }
    if (addresses.isEmpty())
        context().project.select(Address(model.location()));
    else
        context().project.select(addresses, addresses.last());
}

void SelectTool::paint(Overlay &overlay) const
{
    if (m_rubberBand && m_rubberBand->to)
        overlay.outline(QRectF(m_rubberBand->from, *m_rubberBand->to), colours::selected, 20, true);
    for (const QLineF &guide : m_drag ? m_drag->guides : QList<QLineF>())
        overlay.line(QPolygonF{guide.p1(), guide.p2()}, colours::selected, Qt::DashLine, 1);
}

void SelectTool::doubleClick(QPointF point)
{
    if (!removeWhatIsAt(point) && !toggleCornerAt(point))
        press(point);
}

bool SelectTool::removeWhatIsAt(QPointF point)
{
    const std::optional<Handle> handle = handleAt(point);
    if (!handle || !context().areClose(handle->position, point))
        return false;
    const SceneModel::Piece piece = *ownerOf(*handle);
    Values values;
    for (const QString &name : attributesBehind(*handle, context().model.isWalker(piece)))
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
    Handle handle;
    if (const std::vector<Handle> handles = handlesOf(context().model, *piece);
        event.modifiers() & Qt::ControlModifier && !handles.empty())
        handle = handles.back();
    grab(handle, {});
    m_drag->offset = direction * (event.modifiers() & Qt::ShiftModifier ? 10 : 1);
    release();
    return true;
}

void SelectTool::cancel()
{
    m_rubberBand.reset();
    if (const std::optional<Drag> drag = std::exchange(m_drag, {}); drag && drag->offset) {
        context().model.place(drag->address, drag->start);
        for (const SceneModel::Piece &companion : drag->companions)
            context().model.place(companion.address, companion.geometry);
    }
}

} // namespace latchkey::editor
