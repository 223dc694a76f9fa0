#pragma once

#include "media/swf/extent.h"
#include "media/swf/outline.h"

#include <QPainterPath>

#include <memory>

namespace latchkey::media::swf {

/// One path to fill or to stroke, in twips.
struct Piece
{
    Fill fill;
    std::optional<Pen> pen; ///< Only for a stroke.
    QPainterPath path;
    QPainterPath seams; ///< Where an opaque piece that comes later borders on this one.
    Extent extent;
    qreal length = 0;
};

/// Pieces in the order of drawing.
struct Shape
{
    std::vector<Piece> pieces;
    Extent extent;

    void add(Piece piece);
};

using SharedShape = std::shared_ptr<const Shape>;

[[nodiscard]] SharedShape shapeOf(std::initializer_list<Piece> pieces);

/// Joins the loose edges of a file into paths.
[[nodiscard]] SharedShape buildShape(const std::vector<Outline> &outlines,
                                     Qt::FillRule rule = Qt::OddEvenFill);

/// Reads DefineShape to DefineShape4, after the id.
[[nodiscard]] SharedShape readShape(Reader &reader, int version, Library &library);

} // namespace latchkey::media::swf
