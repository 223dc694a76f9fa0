#include "editor/scene/scenepainting.h"

#include "editor/scene/groundpainting.h"
#include "editor/scene/handles.h"
#include "media/painting/painting.h"

namespace latchkey::editor {

namespace {

void paintPieces(QPainter &painter, const SceneModel &model, bool hidden)
{
    for (const SceneModel::Piece &piece : model.pieces()) {
        if (piece.hidden != hidden)
            continue;
        painter.setOpacity(piece.faded ? 0.1 : hidden ? 0.4 : 1);
        paintSprite(painter, model.sprite(piece), model.pictures());
    }
    painter.setOpacity(1);
}

bool showsByItself(const SceneModel &model, const SceneModel::Piece &piece)
{
    return piece.kind != ThingKind::Hitbox && piece.kind != ThingKind::Label && !piece.hidden && !piece.faded
           && piece.geometry.corners.isEmpty()
           && !(model.isWalker(piece) && model.sprite(piece).bounds.isEmpty());
}

} // namespace

void paintLocation(Overlay &overlay, const SceneModel &model, bool isLocationSelected)
{
    // Hidden things are drawn on top, so that the author sees them even where other things cover them.
    paintPieces(overlay.painter(), model, false);
    paintPieces(overlay.painter(), model, true);
    paintScaleLines(overlay, model, isLocationSelected);
    paintGround(overlay, model);

    const SceneModel::Piece *selected = model.selected();
    for (const SceneModel::Piece &piece : model.pieces()) {
        if (&piece != selected && showsByItself(model, piece))
            continue;
        const QPolygonF outline = model.outline(piece);
        const QColor colour = &piece == selected ? colours::selected : colours::thing;
        overlay.outline(outline, colour, &piece == selected ? 28 : 14, piece.hidden);
        overlay.caption(outline, piece.address.last().id, colour);
    }
    for (const SceneModel::Piece *piece : model.allSelected()) {
        if (piece != selected)
            overlay.outline(model.outline(*piece), colours::selected, 28, piece->hidden);
    }
    overlay.paintCaptions();
    for (const Handle &handle : scaleHandlesOf(model))
        overlay.handle(handle.position, colours::scaleLine);
    if (selected) {
        paintWalkingHandles(overlay, model, *selected);
        for (const Handle &handle : handlesOf(model, *selected))
            overlay.handle(handle.position);
    }
}

} // namespace latchkey::editor
