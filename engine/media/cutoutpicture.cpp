#include "media/picture.h"

#include "media/files/cutout.h"
#include "media/medialimits.h"
#include "media/raster/rasterpicture.h"
#include "media/tr.h"

#include <QPainter>

namespace latchkey {

namespace {

/// Shows \a part of another picture, at \a offset within a stage of its own.
class CutoutPicture final : public Picture
{
public:
    CutoutPicture(std::shared_ptr<const Picture> whole, const QRectF &part, const QRect &untrimmed,
                  bool isMirrored)
        : Picture({.stageSize = untrimmed.size(), .warnings = whole->warnings()})
        , m_whole(std::move(whole))
        , m_part(part)
    {
        if (isMirrored)
            m_toStage.translate(untrimmed.width(), 0).scale(-1, 1);
        m_toStage.translate(untrimmed.x(), untrimmed.y());
    }

    [[nodiscard]] QRectF bounds() const override { return m_toStage.mapRect(m_part) | Picture::bounds(); }

    void paint(QPainter &painter, int frame) const override
    {
        painter.save();
        painter.setTransform(m_toStage, true);
        if (m_part != m_whole->bounds())
            painter.setClipRect(m_part, Qt::IntersectClip);
        m_whole->paint(painter, frame);
        painter.restore();
    }

    [[nodiscard]] int frameCount() const override { return m_whole->frameCount(); }
    [[nodiscard]] std::chrono::milliseconds frameDuration(int frame) const override
    {
        return m_whole->frameDuration(frame);
    }
    [[nodiscard]] std::optional<int> lastFrame() const override { return m_whole->lastFrame(); }

private:
    std::shared_ptr<const Picture> m_whole;
    QRectF m_part;
    QTransform m_toStage;
};

} // namespace

Result<std::shared_ptr<const Picture>> cutOut(std::shared_ptr<const Picture> whole, const Cutout &cutout)
{
    if (cutout.isWhole())
        return whole;
    const QRect stage(QPoint(), whole->stageSize());
    if (!cutout.part)
        return std::make_shared<CutoutPicture>(whole, whole->bounds(), stage, cutout.isMirrored);

    QRect part = *cutout.part;
    const QRect untrimmed = cutout.untrimmed.value_or(QRect(QPoint(), part.size()));
    if (part.isEmpty() || !stage.contains(part) || untrimmed.isEmpty()
        || media::withinSizeLimit(untrimmed.size()) != untrimmed.size()) {
        return failure(media::Tr::tr("A frame of %1 by %2 at %3, %4 does not fit \"%5\", which is %6 by %7.")
                           .arg(QString::number(part.width()), QString::number(part.height()),
                                QString::number(part.x()), QString::number(part.y()), cutout.file,
                                QString::number(stage.width()), QString::number(stage.height())));
    }
    // Smoothing would let the neighbouring frames bleed into one that is merely clipped.
    if (const QImage pixels = whole->pixels(); pixels.size() == stage.size()) {
        whole = media::rasterPictureOf(pixels.copy(part));
        part.moveTo(0, 0);
    }
    return std::make_shared<CutoutPicture>(std::move(whole), part, untrimmed.translated(-part.topLeft()),
                                           cutout.isMirrored);
}

} // namespace latchkey
