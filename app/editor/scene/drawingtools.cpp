#include "editor/scene/drawingtools.h"

#include "editor/outline/newelement.h"
#include "editor/scene/groundpainting.h"
#include "editor/scene/snapping.h"
#include "editor/tr.h"
#include "editor/window/controls.h"

#include <QKeyEvent>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

QRectF spanned(const QLineF &diagonal)
{
    return QRectF(diagonal.p1(), diagonal.p2()).normalized();
}

} // namespace

RectangleTool::RectangleTool(Context context, Tag tag)
    : SceneTool(std::move(context))
    , m_tag(tag)
{}

QString RectangleTool::hint() const
{
    return m_tag == Tag::Label ? Tr::tr("Drag a rectangle where the text should stand.")
                               : Tr::tr("Drag a rectangle around what the player should be able to click.");
}

void RectangleTool::press(QPointF point)
{
    m_diagonal = QLineF(point.toPoint(), point.toPoint());
}

void RectangleTool::move(QPointF point)
{
    if (m_diagonal)
        m_diagonal->setP2(point.toPoint());
}

void RectangleTool::release()
{
    if (m_diagonal && !context().areClose(m_diagonal->p1(), m_diagonal->p2())
        && !spanned(*m_diagonal).isEmpty()) {
        const QRectF box = spanned(*m_diagonal);
        const Values size{{u"width"_s, spelled(box.width())}, {u"height"_s, spelled(box.height())}};
        if (askAndAdd(context().view, context().project, Address(context().model.location()), m_tag,
                      position(box.topLeft()) + size))
            context().finish();
    }
    cancel();
}

void RectangleTool::paint(Overlay &overlay) const
{
    if (m_diagonal)
        overlay.outline(spanned(*m_diagonal), colours::selected, 28);
}

PolygonTool::PolygonTool(Context context, Tag tag)
    : SceneTool(std::move(context))
    , m_tag(tag)
{}

QString PolygonTool::hint() const
{
    return isShapeTag(m_tag) ? Tr::tr("Click each corner, then the first one again, or drag a rectangle. "
                                      "Hold Ctrl to stop snapping.")
                             : Tr::tr("Click each corner, then the first one again, or press Enter.");
}

QPointF PolygonTool::snapped(QPointF point) const
{
    return Snapper(context().model, isShapeTag(m_tag) ? context().snapReach() : 0, m_tag).corner(point);
}

void PolygonTool::press(QPointF point)
{
    m_pointer = snapped(point);
    m_isPressed = true;
    if (m_corners.size() >= 3
        && (context().areClose(point, m_corners.first()) || m_pointer == m_corners.first()))
        close();
    else if (m_corners.isEmpty() || m_pointer != m_corners.last())
        m_corners += *m_pointer;
}

QPolygonF PolygonTool::rectangle() const
{
    if (!isShapeTag(m_tag) || !m_isPressed || m_corners.size() != 1)
        return {};
    const QRectF box = spanned({m_corners.first(), *m_pointer});
    // A click may slip, and then snap further still.
    const bool isMeant =
        !box.isEmpty() && QLineF(box.topLeft(), box.bottomRight()).length() > 3 * context().reach();
    return isMeant ? QPolygonF{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}
                   : QPolygonF();
}

void PolygonTool::release()
{
    if (const QPolygonF corners = rectangle(); !corners.isEmpty()) {
        m_corners = corners;
        close();
    }
    m_isPressed = false;
}

void PolygonTool::doubleClick(QPointF point)
{
    if (!m_corners.isEmpty() && context().areClose(snapped(point), m_corners.last()))
        close();
    else
        press(point);
}

bool PolygonTool::key(const QKeyEvent &event)
{
    if (event.key() == Qt::Key_Backspace && !m_corners.isEmpty())
        m_corners.removeLast();
    else if (isEnterKey(event.key()))
        close();
    else
        return false;
    return true;
}

void PolygonTool::close()
{
    if (m_corners.size() < 3)
        return;
    const QPointF origin = m_corners.boundingRect().topLeft();
    const Values values =
        isShapeTag(m_tag) ? Values{{u"points"_s, spelled(m_corners)}}
                          : position(origin) + Values{{u"points"_s, spelled(m_corners.translated(-origin))}};
    if (askAndAdd(context().view, context().project, Address(context().model.location()), m_tag, values))
        context().finish();
    cancel();
}

void PolygonTool::cancel()
{
    m_corners.clear();
    m_pointer.reset();
    m_isPressed = false;
}

void PolygonTool::paint(Overlay &overlay) const
{
    if (!m_pointer)
        return;
    const QColor colour = isShapeTag(m_tag) ? colourOfShape(m_tag) : colours::selected;
    const QPolygonF box = rectangle();
    overlay.outline(box.isEmpty() ? QPolygonF(m_corners + QPolygonF{*m_pointer}) : box, colour, 44);
    for (const QPointF corner : m_corners)
        overlay.handle(corner, colour);
    if (isShapeTag(m_tag))
        overlay.dot(*m_pointer, colour, 4);
}

} // namespace latchkey::editor
