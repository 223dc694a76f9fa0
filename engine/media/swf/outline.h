#pragma once

#include "media/swf/styles.h"

namespace latchkey::media::swf {

/// A line or a quadratic curve, in twips. Its styles count from 1, and 0 is none.
struct Edge
{
    QPoint from;
    QPoint control; ///< The middle, for a line.
    QPoint to;
    bool curved = false;
    quint32 leftFill = 0;
    quint32 rightFill = 0;
    quint32 line = 0;
};

/// Edges that share a list of styles, as the file has them. A shape is one or more of these, in layers.
struct Outline
{
    Styles styles;
    std::vector<Edge> edges;
};

/// Reads shape records, which start out with \a styles.
[[nodiscard]] std::vector<Outline> readOutlines(Reader &reader, Styles styles, StyleFormat format,
                                                Library &library);

} // namespace latchkey::media::swf
