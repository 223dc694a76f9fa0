#include "player/pages/backdrop.h"

#include "format/loadedstory.h"
#include "player/shell/snapshot.h"
#include "player/widgets/skin.h"

#include <QPainter>
#include <cmath>

namespace latchkey::player {

namespace {

QRect centred(QSize size, QSize room)
{
    return {QPoint(room.width() - size.width(), room.height() - size.height()) / 2, size};
}

void paintShade(QPainter &painter, const Backdrop::Look &look, const Backdrop::Shade &shade)
{
    const bool isAtTheRight = shade.edge == Qt::RightEdge;
    const double outer = isAtTheRight ? look.pixels.width() : 0;
    const double inner = isAtTheRight ? outer - shade.depth : shade.depth;
    QLinearGradient gradient(outer, 0, inner, 0);
    gradient.setStops({{0, withAlpha(look.ground, 0.94)},
                       {0.5, withAlpha(look.ground, 0.8)},
                       {0.8, withAlpha(look.ground, 0.25)},
                       {1, withAlpha(look.ground, 0)}});
    painter.fillRect(QRectF(std::min(outer, inner), 0, shade.depth, look.pixels.height()), gradient);
}

} // namespace

Backdrop::Backdrop(const SharedWorld &game)
    : Backdrop(game,
               game ? std::make_shared<StoryPictures>(loadedStoryOf(game.edition)->file.files) : nullptr)
{}

Backdrop::Backdrop(SharedWorld game, StoryPicturesPtr pictures, std::string picture)
    : m_game(std::move(game))
    , m_picture(std::move(picture))
    , m_pictures(std::move(pictures))
    , m_miniature(m_game ? snapshot(m_game.world(), *m_pictures, {40, 40}, m_picture) : QImage())
{}

Qt::Edge Backdrop::calmerSide() const
{
    const int width = m_miniature.width();
    const auto detailFrom = [&](int left) {
        int sum = 0;
        for (int y = 0; y < m_miniature.height(); ++y) {
            for (int x = left + 1; x < left + width * 2 / 5; ++x)
                sum += std::abs(qGray(m_miniature.pixel(x, y)) - qGray(m_miniature.pixel(x - 1, y)));
        }
        return sum;
    };
    return !m_picture.empty() && detailFrom(width * 3 / 5) < detailFrom(0) ? Qt::RightEdge : Qt::LeftEdge;
}

QImage Backdrop::toImage(const Look &look) const
{
    QImage image(look.pixels, QImage::Format_RGB32);
    image.fill(look.ground);
    if (!m_game || image.isNull())
        return image;

    // A picture of nearly the window's shape fills it; any other is shown whole, over a blurred copy.
    QPainter painter(&image);
    const QSizeF natural = snapshotSize(m_game.world(), *m_pictures, m_picture);
    const QSize covering = natural.scaled(look.pixels, Qt::KeepAspectRatioByExpanding).toSize();
    const bool fills = look.shade && covering.boundedTo(look.pixels * 1.4) == covering;
    if (!fills) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(centred(covering, look.pixels),
                          m_miniature.scaled(128, 128, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        painter.fillRect(image.rect(), withAlpha(look.ground, 0.86));
    }
    if (look.shade) {
        const QSize sharp = fills ? covering : natural.scaled(look.pixels, Qt::KeepAspectRatio).toSize();
        paintSnapshot(painter, centred(sharp, look.pixels), m_game.world(), *m_pictures, m_picture);
        paintShade(painter, look, *look.shade);
    }
    painter.end();
    return image;
}

} // namespace latchkey::player
