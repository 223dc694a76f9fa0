#include "editor/scene/groundpainting.h"

#include "editor/scene/handles.h"
#include "editor/tr.h"
#include "media/painting/painting.h"

namespace latchkey::editor {

namespace {

/// Whether no floor ever comes near enough to \a point, in a location that has floors.
bool isOffTheFloor(const SceneModel &model, QPointF point)
{
    const Ground ground = model.widestGround();
    return ground.area().partCount() > 0 && !ground.snap(fromQt(point));
}

void paintShape(Overlay &overlay, const SceneModel::Piece &shape, bool selected)
{
    const QPolygonF &corners = shape.geometry.corners;
    const QString &id = shape.address.last().id;
    const QColor colour = colourOfShape(shape.tag());
    const int tint = shape.tag() == Tag::Floor ? 56 : 84;
    if (shape.hidden)
        overlay.hatch(corners, colour);
    overlay.outline(corners, colour, shape.hidden ? 0 : tint, shape.hidden);
    if (selected)
        overlay.outline(corners, colours::selected, 0, shape.hidden);
    overlay.caption(corners, shape.hidden ? Tr::tr("%1 (off)").arg(id) : id,
                    selected ? colours::selected : colour);
}

/// With its caption on the side that \a arrowHead leaves free.
void paintSpot(Overlay &overlay, const SceneModel &model, QPointF point, QPointF arrowHead,
               const QString &text, QColor colour)
{
    const bool isOff = isOffTheFloor(model, point);
    const bool pointsUp = arrowHead.y() < point.y() - 1 / overlay.zoom();
    overlay.dot(point, isOff ? colours::fault : colour);
    overlay.caption(point + QPointF(8, pointsUp ? 28 : -4) / overlay.zoom(),
                    isOff ? Tr::tr("%1 (off the floor)").arg(text) : text, isOff ? colours::fault : colour);
}

void paintEntrance(Overlay &overlay, const SceneModel &model, const SceneModel::Piece &entrance,
                   bool selected)
{
    const QColor colour = selected ? colours::selected : colours::entrance;
    const Handle facing = walkingHandlesOf(model, entrance, overlay.zoom()).front();
    if (entrance.geometry.facing)
        overlay.arrow(facing.anchor, facing.position, colour);
    paintSpot(overlay, model, facing.anchor, facing.position, entrance.address.last().id, colour);
}

void paintFaintHero(Overlay &overlay, const SceneModel &model, QPointF feet)
{
    overlay.painter().setOpacity(0.55);
    paintSprite(overlay.painter(), model.heroAt(feet), model.pictures());
    overlay.painter().setOpacity(1);
}

} // namespace

QColor colourOfShape(Tag tag)
{
    return tag == Tag::Floor ? colours::floor : tag == Tag::Obstacle ? colours::obstacle : colours::zone;
}

void paintGround(Overlay &overlay, const SceneModel &model)
{
    const SceneModel::Piece *selected = model.selected();
    for (const Tag tag : {Tag::Floor, Tag::Zone, Tag::Obstacle, Tag::Entrance}) {
        for (const SceneModel::Piece &piece : model.groundPieces()) {
            if (piece.tag() == tag && tag == Tag::Entrance)
                paintEntrance(overlay, model, piece, &piece == selected);
            else if (piece.tag() == tag)
                paintShape(overlay, piece, &piece == selected);
        }
    }
}

void paintScaleLines(Overlay &overlay, const SceneModel &model, bool showsHero)
{
    for (const Handle &handle : scaleHandlesOf(model)) {
        if (!handle.line.isNull()) {
            overlay.line(QPolygonF{handle.line.p1(), handle.line.p2()}, colours::scaleLine, Qt::DashLine, 1);
        } else {
            const Perspective &lines = model.scaleLines()->geometry.perspective;
            if (showsHero)
                paintFaintHero(overlay, model, handle.anchor);
            overlay.line(QPolygonF{handle.anchor, handle.position}, colours::scaleLine);
            overlay.caption(handle.position - QPointF(30, 2) / overlay.zoom(),
                            handle.kind == Handle::Kind::FarScale ? Tr::tr("far ×%1").arg(lines.farScale)
                                                                  : Tr::tr("near ×%1").arg(lines.nearScale),
                            colours::scaleLine);
        }
    }
}

void paintWalkingHandles(Overlay &overlay, const SceneModel &model, const SceneModel::Piece &piece)
{
    const std::vector<Handle> handles = walkingHandlesOf(model, piece, overlay.zoom());
    for (const Handle &handle : handles) {
        if (handle.kind == Handle::Kind::Facing) {
            overlay.arrow(handle.anchor, handle.position, colours::selected, !piece.geometry.facing);
            if (model.isWalker(piece))
                overlay.dot(handle.anchor, colours::selected, 3);
        } else if (handle.kind == Handle::Kind::StandPoint) {
            paintSpot(overlay, model, handle.position, handles.front().position, Tr::tr("stand point"),
                      colours::selected);
        } else {
            overlay.line(QPolygonF{handle.line.p1(), handle.line.p2()}, colours::selected, Qt::DashDotLine,
                         2);
            overlay.handle(handle.position);
            overlay.caption(handle.line.p2(), Tr::tr("baseline"), colours::selected);
        }
    }
}

} // namespace latchkey::editor
