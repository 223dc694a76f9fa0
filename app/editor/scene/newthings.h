#pragma once

#include "editor/scene/scenemodel.h"

namespace latchkey::editor {

/// Makes an item of the picture at \a path, which is copied into the story if need be, around \a centre.
void addItem(Project &project, const SceneModel &model, const QString &path, QPointF centre);
/// Likewise a walker, which stands on the floor near \a feet. If the story has no hero, it becomes that.
void addWalker(Project &project, const SceneModel &model, const QString &name, const QString &path,
               QPointF feet);

} // namespace latchkey::editor
