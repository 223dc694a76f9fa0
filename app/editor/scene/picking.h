#pragma once

#include "editor/scene/scenemodel.h"

// What a click in the scene means. A reach is in stage pixels.
namespace latchkey::editor {

/// An entrance, a thing other than decor, or the border of a shape. Of things it is the smallest, so that
/// none can bury another.
[[nodiscard]] const SceneModel::Piece *foregroundAt(const SceneModel &model, QPointF point, double reach);

/// That, or else decor or the inside of a shape.
[[nodiscard]] const SceneModel::Piece *pieceAt(const SceneModel &model, QPointF point, double reach);

/// The smallest shape around \a point.
[[nodiscard]] const SceneModel::Piece *shapeAt(const SceneModel &model, QPointF point);

/// All whose outlines hold \a point, top first.
[[nodiscard]] QList<Address> everythingAt(const SceneModel &model, QPointF point);

} // namespace latchkey::editor
