#pragma once

#include "media/painting/figure.h"

namespace latchkey::player {

/// A figure in the screen's own pixels, so that showing it is a plain copy.
class Raster
{
public:
    Raster() = default;
    /// \a toDevice leads from the figure's own coordinates to pixels; its translation does not count.
    Raster(const Figure &figure, const QTransform &toDevice, int frame = 0);

    /// The same for all transforms that give the same pixels.
    [[nodiscard]] static QString keyOf(const QTransform &toDevice);
    [[nodiscard]] static qsizetype bytesOf(QSize pixels)
    {
        return qsizetype{4} * pixels.width() * pixels.height();
    }

    [[nodiscard]] bool isFor(const QTransform &toDevice) const;
    [[nodiscard]] qsizetype bytes() const { return m_image.sizeInBytes(); }

    /// Draws again only what differs.
    void turnTo(int frame);
    /// \a origin is where the figure's own lies, in the painter's coordinates, which must be pixels.
    void paint(QPainter &painter, QPoint origin) const;
    void paintHalo(QPainter &painter, QPoint origin, const QColor &colour, int width) const;

private:
    void draw(const QRect &area);

    Figure m_figure; ///< Its toStage leads to m_image.
    QImage m_image;
    QPoint m_offset;
    int m_frame = 0;
};

} // namespace latchkey::player
