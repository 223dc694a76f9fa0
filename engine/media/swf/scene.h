#pragma once

#include "media/swf/movie.h"

namespace latchkey::media::swf {

/// A part of one frame, ready to draw: a shape, or a group of nodes.
struct Node
{
    int depth = 0;
    const void *source = nullptr; ///< With the ratio, tells whether two nodes show the same.
    int ratio = 0;
    SharedShape shape;
    QTransform toStage;
    ColorTransform colors; ///< For a shape, or for a group that needs a layer.
    Blend blend = Blend::Normal;
    Filters filters;
    std::vector<Node> children;
    std::vector<Node> mask; ///< One node, if the children are clipped.
    QRectF bounds;          ///< On the stage; null if nothing is drawn.

    /// Whether it is first drawn on an offscreen layer, to be filtered or blended.
    [[nodiscard]] bool needsLayer() const { return blend != Blend::Normal || !filters.isEmpty(); }

    /// The most that its layer or mask costs for each pixel, where a plain fill costs 1.
    [[nodiscard]] qreal layerCost() const;
};

/// What \a movie shows at \a frame. Throws Refusal if that is too much to draw.
[[nodiscard]] Node buildScene(const Movie &movie, int frame);

/// The first of \a count frames that is too much to draw. The search stops early in a long and busy movie.
[[nodiscard]] std::optional<int> findOverloadedFrame(const Movie &movie, int count);

/// The bounding box of all that differs between two scenes of one movie.
[[nodiscard]] QRectF difference(const Node &before, const Node &after);

} // namespace latchkey::media::swf
