#pragma once

#include "editor/scene/scenemodel.h"

namespace latchkey::editor {

/// A point, or a line, by which something in the scene is changed.
struct Handle
{
    enum class Kind : std::uint8_t {
        Whole,  ///< Moves it.
        Edges,  ///< Moves `edges` of its rectangle.
        Corner, ///< Moves `corner` of its polygon.
        Scale,  ///< Grows its picture.
        StandPoint,
        Facing, ///< Turns about `anchor`.
        Baseline,
        FarLine,
        NearLine,
        FarScale, ///< The top of a ruler that stands at `anchor`, and is as tall as the hero there.
        NearScale,
    };

    Kind kind = Kind::Whole;
    QPointF position; ///< On the stage.
    Qt::Edges edges;
    qsizetype corner = 0;
    QPointF anchor;
    QLineF line; ///< If it has one, it can be grabbed all along that.

    [[nodiscard]] Qt::CursorShape cursor() const;
    /// \a start after this has been dragged by \a offset. \a bounds are those of the thing's outline.
    [[nodiscard]] Geometry dragged(Geometry start, const QRectF &bounds, QPoint offset) const;
};

/// The handles that reshape \a piece. The last is the one at the bottom right.
[[nodiscard]] std::vector<Handle> handlesOf(const SceneModel &model, const SceneModel::Piece &piece);
/// The handles for its stand point, its facing and its baseline. They keep their size on screen at any \a
/// zoom.
[[nodiscard]] std::vector<Handle> walkingHandlesOf(const SceneModel &model, const SceneModel::Piece &piece,
                                                   double zoom);
/// Empty if the model has no scale lines.
[[nodiscard]] std::vector<Handle> scaleHandlesOf(const SceneModel &model);

} // namespace latchkey::editor
