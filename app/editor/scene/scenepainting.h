#pragma once

#include "editor/scene/scenemodel.h"

namespace latchkey::editor {

/// Draws the things as the player sees them, and over them what only the author does: outlines, ids and the
/// selection's grips. \a painter is in stage coordinates.
void paintThings(QPainter &painter, const SceneModel &model);

/// An outline that shows on any background, at any zoom.
void paintOutline(QPainter &painter, const QPolygonF &shape, bool selected, bool dashed = false);

} // namespace latchkey::editor
