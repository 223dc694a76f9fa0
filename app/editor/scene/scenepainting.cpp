#include "editor/scene/scenepainting.h"

#include "editor/scene/groundpainting.h"
#include "editor/scene/handles.h"
#include "media/painting/painting.h"
#include "scene/panorama.h"

namespace latchkey::editor {

namespace {

/// A far layer ends before the stage does. Its wide pictures go on from there, stretched, so that no hole
/// shows. The pictures themselves stay where their coordinates put them.
void paintContinuation(QPainter &painter, const SceneModel &model, const SceneModel::Piece &piece)
{
    const QRect stage(QPoint(), model.size().toSize());
    const QRect layer(QPoint(), toQt(layerSizeOf(model.world(), piece.thing, model.pictures())).toSize());
    if (layer.contains(stage))
        return;
    const Sprite own = model.sprite(piece);
    Sprite spread = own;
    spreadOverStage(spread, model.world(), model.pictures());
    if (spread.toStage.a == own.toStage.a && spread.toStage.d == own.toStage.d)
        return;
    painter.save();
    painter.setClipRegion(QRegion(stage) - layer - toQt(own.toStage.boundsOf(own.bounds)).toRect(),
                          Qt::IntersectClip);
    paintSprite(painter, spread, model.pictures());
    painter.restore();
}

void paintPieces(QPainter &painter, const SceneModel &model, bool hidden)
{
    for (const SceneModel::Piece &piece : model.pieces()) {
        if (piece.hidden != hidden)
            continue;
        painter.setOpacity(piece.faded ? 0.1 : hidden ? 0.4 : 1);
        paintContinuation(painter, model, piece);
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
