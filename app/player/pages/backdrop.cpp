#include "player/pages/backdrop.h"

#include "format/loadedstory.h"
#include "player/shell/snapshot.h"
#include "player/stage/art.h"
#include "player/widgets/skin.h"

#include <QPainter>

namespace latchkey::player {

namespace {

QRect centred(QSize size, QSize room)
{
    return {QPoint(room.width() - size.width(), room.height() - size.height()) / 2, size};
}

void paintShade(QPainter &painter, const Backdrop::Look &look, int depth)
{
    QLinearGradient gradient(0, 0, depth, 0);
    gradient.setStops({{0, withAlpha(look.ground, 0.94)},
                       {0.5, withAlpha(look.ground, 0.8)},
                       {0.8, withAlpha(look.ground, 0.25)},
                       {1, withAlpha(look.ground, 0)}});
    painter.fillRect(0, 0, depth, look.pixels.height(), gradient);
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
{}

QTransform Backdrop::placement(const Look &look) const
{
    const QSizeF natural = snapshotSize(m_game.world(), *m_pictures, m_picture);
    const int column = look.column.value_or(0);
    const QSize room = (look.pixels - QSize(column, 0)).expandedTo({1, 1});
    const double scale = fitScale(natural, room, m_game.world().story().config.theme.pixelArt);
    const QPoint corner = centred((natural * scale).toSize(), room).topLeft();
    return QTransform::fromTranslate(column + corner.x(), corner.y()).scale(scale, scale);
}

QImage Backdrop::toImage(const Look &look) const
{
    QImage image(look.pixels, QImage::Format_RGB32);
    image.fill(look.ground);
    if (!m_game || image.isNull())
        return image;

    QPainter painter(&image);
    const QSizeF natural = snapshotSize(m_game.world(), *m_pictures, m_picture);
    if (isPicture()) {
        const QRect box = placement(look).mapRect(QRectF(QPointF(), natural)).toRect();
        paintSnapshot(painter, box, m_game.world(), *m_pictures, m_picture);
        return image;
    }

    // A scene of nearly the window's shape fills it; any other is shown whole, over a blurred copy.
    const QSize covering = natural.scaled(look.pixels, Qt::KeepAspectRatioByExpanding).toSize();
    const bool fills = look.column && covering.boundedTo(look.pixels * 1.4) == covering;
    if (!fills) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(centred(covering, look.pixels),
                          snapshot(m_game.world(), *m_pictures, {40, 40})
                              .scaled(128, 128, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        painter.fillRect(image.rect(), withAlpha(look.ground, 0.86));
    }
    if (look.column) {
        const QSize sharp = fills ? covering : natural.scaled(look.pixels, Qt::KeepAspectRatio).toSize();
        paintSnapshot(painter, centred(sharp, look.pixels), m_game.world(), *m_pictures, {});
        paintShade(painter, look, *look.column);
    }
    return image;
}

} // namespace latchkey::player
