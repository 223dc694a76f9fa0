#pragma once

#include "editor/scene/scenemodel.h"

// What a click in the scene means. A reach is in stage pixels.
namespace latchkey::editor {

/// The entrance, the thing other than decor, or the border of a shape at \a point. Among things the smallest
/// wins, so that a large one cannot make another unreachable.
[[nodiscard]] const SceneModel::Piece *foregroundAt(const SceneModel &model, QPointF point, double reach);

/// As foregroundAt(), but falls back on decor or the inside of a shape.
[[nodiscard]] const SceneModel::Piece *pieceAt(const SceneModel &model, QPointF point, double reach);

/// The smallest shape around \a point.
[[nodiscard]] const SceneModel::Piece *shapeAt(const SceneModel &model, QPointF point);

/// All whose outlines hold \a point, top first.
[[nodiscard]] QList<Address> everythingAt(const SceneModel &model, QPointF point);

} // namespace latchkey::editor
