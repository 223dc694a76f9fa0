#pragma once

#include "editor/scene/scenemodel.h"

namespace latchkey::editor {

/// A point by which a thing is reshaped.
struct Grip
{
    enum class Kind : std::uint8_t {
        Whole,  ///< Moves it.
        Edges,  ///< Moves `edges` of its rectangle.
        Corner, ///< Moves `corner` of its polygon.
        Scale,  ///< Grows its picture.
    };

    Kind kind = Kind::Whole;
    QPointF position; ///< On the stage.
    Qt::Edges edges;
    qsizetype corner = 0;

    [[nodiscard]] Qt::CursorShape cursor() const;
    /// \a start after this has been dragged by \a offset. \a bounds are those of the thing's outline.
    [[nodiscard]] Geometry dragged(Geometry start, const QRectF &bounds, QPoint offset) const;
};

/// The last is the one at the bottom right.
[[nodiscard]] std::vector<Grip> gripsOf(const SceneModel &model, const SceneModel::Piece &piece);

} // namespace latchkey::editor
