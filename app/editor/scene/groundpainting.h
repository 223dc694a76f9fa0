#pragma once

#include "editor/scene/overlay.h"
#include "editor/scene/scenemodel.h"

namespace latchkey::editor {

/// Of a floor, an obstacle or a zone.
[[nodiscard]] QColor colourOfShape(Tag tag);

/// The shapes and the entrances.
void paintGround(Overlay &overlay, const SceneModel &model);
/// With a faint hero on each line if \a showsHero.
void paintScaleLines(Overlay &overlay, const SceneModel &model, bool showsHero);
/// The stand point, the facing and the baseline of \a piece.
void paintWalkingHandles(Overlay &overlay, const SceneModel &model, const SceneModel::Piece &piece);

} // namespace latchkey::editor
