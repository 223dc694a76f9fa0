#pragma once

#include "editor/scene/scenemodel.h"

namespace latchkey::editor {

/// Lines the selection up along one side, or the middle, of the box around it.
void alignSelection(Project &project, const SceneModel &model, Qt::AlignmentFlag side);

} // namespace latchkey::editor
