#include "editor/scene/placingtools.h"

#include "editor/outline/newelement.h"
#include "editor/scene/overlay.h"
#include "editor/scene/picking.h"
#include "editor/scene/snapping.h"
#include "editor/tr.h"

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

using Piece = SceneModel::Piece;

bool canHaveStandPoint(const Piece *piece)
{
    return piece && piece->thing && isTangible(piece->kind);
}

bool canHaveBaseline(const Piece *piece)
{
    return piece && piece->tag() == Tag::WorldItem;
}

void selectAt(const SceneTool::Context &context, QPointF point)
{
    if (const Piece *piece = pieceAt(context.model, point, 0))
        context.project.select(Address(piece->address));
}

} // namespace

void SpotTool::press(QPointF point)
{
    move(point);
    m_pressedAt = point;
}

void SpotTool::move(QPointF point)
{
    if (!m_pressedAt)
        m_spot = Snapper(context().model, context().snapReach()).ontoFloor(point);
    else
        m_facing = context().areClose(*m_pressedAt, point) ? std::nullopt
                                                           : directionOf(fromQt(point - *m_pressedAt));
}

void SpotTool::release()
{
    if (!m_pressedAt)
        return;
    if (place(*m_spot, m_facing))
        context().finish();
    cancel();
}

void SpotTool::cancel()
{
    m_spot.reset();
    m_pressedAt.reset();
    m_facing.reset();
}

void SpotTool::paint(Overlay &overlay) const
{
    if (m_facing)
        overlay.arrow(*m_spot, *m_spot + vectorOf(*m_facing) * 30 / overlay.zoom(), colours::selected);
    if (m_spot)
        overlay.dot(*m_spot, colours::selected);
}

QString EntranceTool::hint() const
{
    return Tr::tr("Click where the hero arrives, or drag from there in the direction that it faces.");
}

bool EntranceTool::place(QPointF spot, std::optional<Direction> facing)
{
    return askAndAdd(context().view, context().project, Address(context().model.location()), Tag::Entrance,
                     position(spot) + (facing ? Values{{u"facing"_s, spelled(*facing)}} : Values()));
}

QString StandPointTool::hint() const
{
    const Piece *piece = context().model.selected();
    return canHaveStandPoint(piece) ? Tr::tr("Click where the hero stands to use '%1', or drag from there in "
                                             "the direction that it faces.")
                                          .arg(piece->address.last().id)
                                    : Tr::tr("Click the thing that is to get a stand point.");
}

void StandPointTool::press(QPointF point)
{
    if (canHaveStandPoint(context().model.selected()))
        SpotTool::press(point);
    else
        selectAt(context(), point);
}

bool StandPointTool::place(QPointF spot, std::optional<Direction> facing)
{
    const Piece *piece = context().model.selected();
    if (!canHaveStandPoint(piece))
        return false;
    Geometry geometry = piece->geometry;
    geometry.standPoint = spot;
    if (facing && !context().model.isWalker(*piece))
        geometry.facing = facing;
    return Edits(context().project)
        .setAttributes(Tr::tr("Move the Stand Point of %1").arg(piece->address.last().id),
                       Address(piece->address), geometry.changesFrom(piece->geometry));
}

QString BaselineTool::hint() const
{
    const Piece *piece = context().model.selected();
    return canHaveBaseline(piece)
               ? Tr::tr("Click where '%1' meets the ground. Above that line, the hero is behind it.")
                     .arg(piece->address.last().id)
               : Tr::tr("Click the item that is to get a baseline.");
}

void BaselineTool::press(QPointF point)
{
    const Piece *piece = context().model.selected();
    if (!canHaveBaseline(piece))
        selectAt(context(), point);
    else if (Edits(context().project)
                 .setAttributes(Tr::tr("Move the Baseline of %1").arg(piece->address.last().id),
                                Address(piece->address), {{u"baseline"_s, spelled(point.toPoint().y())}}))
        context().finish();
}

void BaselineTool::paint(Overlay &overlay) const
{
    if (m_y && canHaveBaseline(context().model.selected()))
        overlay.line(QPolygonF{QPointF(0, *m_y), QPointF(context().model.size().width(), *m_y)},
                     colours::selected, Qt::DashDotLine);
}

void addScaleLines(Project &project, const SceneModel &model)
{
    const Address location = project.location();
    const World world = model.world();
    const Perspective &given = world.story().locations[world.state().location].perspective;
    if (given.farY != given.nearY) {
        emit project.noticePosted(
            Tr::tr("Drag a scale line to move it, or the top of its ruler to change its scale."));
    } else {
        const Ground ground = model.widestGround();
        const WalkArea &area = ground.area();
        const bool hasDepth = area.partCount() > 0 && area.bottom() - area.top() > 1;
        const double height = model.size().height();
        Edits(project).setAttributes(
            Tr::tr("Add Scale Lines"), location,
            {{u"farY"_s, spelled(hasDepth ? area.top() : qRound(height * 0.6))},
             {u"farScale"_s, spelled(0.7 * given.nearScale)},
             {u"nearY"_s, spelled(hasDepth ? area.bottom() - 1 : qRound(height * 0.95))},
             {u"nearScale"_s, spelled(given.nearScale)}});
    }
    project.select(location);
}

} // namespace latchkey::editor
