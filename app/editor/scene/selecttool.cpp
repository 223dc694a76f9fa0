#include "editor/scene/selecttool.h"

#include "editor/tr.h"

#include <QKeyEvent>

namespace latchkey::editor {

QString SelectTool::hint() const
{
    return Tr::tr(
        "Drag a thing or its grips. Arrows move it, with Ctrl resize it. Drop a picture to add an item.");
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
    if (!grip) {
        const SceneModel::Piece *piece = context().model.pieceAt(point);
        context().project.select(Address(piece ? piece->address : context().model.location()));
    }
    grab(grip.value_or(Grip()), point);
}

void SelectTool::grab(const Grip &grip, QPointF point)
{
    if (const SceneModel::Piece *piece = context().model.selected())
        m_drag = {piece->address, grip, piece->placement, context().model.outline(*piece).boundingRect(),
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
    const Placement end = drag->grip.dragged(drag->start, drag->bounds, *drag->offset);
    Edits(context().project)
        .setAttributes(label.arg(drag->address.last().id), drag->address, end.changesFrom(drag->start));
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
