#include "player/shell/snapshot.h"

#include "media/painting/painting.h"
#include "media/painting/qtgeometry.h"
#include "playthrough/time/camera.h"

#include <QPainter>

namespace latchkey::player {

QImage snapshot(const World &world, const StoryPictures &pictures, QSize room, const std::string &picture)
{
    const QSizeF size = snapshotSize(world, pictures, picture).scaled(room, Qt::KeepAspectRatio);
    QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    paintSnapshot(painter, image.rect(), world, pictures, picture);
    painter.end();
    return image;
}

QSizeF snapshotSize(const World &world, const StoryPictures &pictures, const std::string &picture)
{
    const std::optional<Pictures::Shape> own = pictures.shape(picture);
    return toQt(own ? own->size : viewSizeOf(world, pictures));
}

void paintSnapshot(QPainter &painter, const QRect &target, const World &world, const StoryPictures &pictures,
                   const std::string &picture)
{
    const QSizeF size = snapshotSize(world, pictures, picture);
    painter.save();
    painter.setClipRect(target);
    setSmoothing(painter, !world.story().config.theme.pixelArt);
    painter.translate(target.topLeft());
    painter.scale(target.width() / size.width(), target.height() / size.height());
    if (const std::optional<Pictures::Shape> own = pictures.shape(picture)) {
        Sprite sprite = backdropOf(picture, own->size, pictures);
        sprite.frame = own->lastFrame.value_or(0);
        paintSprite(painter, sprite, pictures);
    } else {
        paintScene(painter, playthrough::sceneAroundHero(world, pictures), pictures);
    }
    painter.restore();
}

} // namespace latchkey::player
