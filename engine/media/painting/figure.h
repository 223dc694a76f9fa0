#pragma once

#include "media/painting/storypictures.h"

#include <QColor>
#include <QTransform>

namespace latchkey {

/// A sprite other than a label, with its picture loaded and ready for QPainter.
struct Figure
{
    std::shared_ptr<const Picture> picture; ///< Null for a placeholder, or for bare ground.
    QRectF bounds;                          ///< In the figure's own coordinates; empty if it is not drawn.
    QTransform toStage;
    double opacity = 1;
    bool tiled = false;           ///< The picture repeats over the bounds.
    std::optional<QColor> ground; ///< A background fills its bounds with this, and is clipped to them.
    bool bare = false;            ///< A background without a file.

    [[nodiscard]] static Figure of(const Sprite &sprite, const StoryPictures &pictures);

    /// In its own coordinates, and opaque.
    [[nodiscard]] Figure unplaced() const;
    void paint(QPainter &painter, int frame = 0) const;
};

} // namespace latchkey
