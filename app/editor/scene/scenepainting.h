#pragma once

#include "editor/scene/overlay.h"
#include "editor/scene/scenemodel.h"

namespace latchkey::editor {

/// Draws the things as the player sees them, and over them what only the author does: the ground, outlines,
/// ids and the selection's handles.
void paintLocation(Overlay &overlay, const SceneModel &model, bool isLocationSelected);

} // namespace latchkey::editor
