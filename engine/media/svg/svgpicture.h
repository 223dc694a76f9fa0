#pragma once

#include "media/picture.h"
#include "media/svg/renderer.h"

#include <QMutex>

namespace latchkey::media::svg {

/// Draws its page upright at the painter's resolution, and leaves turning and mirroring to the painter.
class SvgPicture final : public Picture
{
public:
    /// It is never drawn at more than \a finestScale times its size. Without a \a renderer it draws nothing.
    SvgPicture(PictureInfo info, std::optional<Renderer> renderer, double finestScale);

    void paint(QPainter &painter, int frame) const override;

private:
    struct Drawing
    {
        QSize pixels; ///< Of the whole page.
        QRect part;
        QImage image;
    };

    [[nodiscard]] QSize pixelsFor(const QTransform &toDevice) const;
    [[nodiscard]] Drawing drawingOf(QSize pixels, const QRect &part) const;

    std::optional<Renderer> m_renderer;
    double m_finestScale;
    mutable QMutex m_mutex;
    mutable QList<Drawing> m_kept; ///< The latest first.
};

} // namespace latchkey::media::svg
