#include "media/painting/painting.h"

#include "media/painting/figure.h"
#include "media/painting/qtgeometry.h"
#include "scene/panorama.h"

#include <QPainter>

namespace latchkey {

void paintSprite(QPainter &painter, const Sprite &sprite, const StoryPictures &pictures)
{
    if (sprite.kind == Sprite::Kind::Label)
        paintLabel(painter, sprite, pictures);
    else
        Figure::of(sprite, pictures).paint(painter, sprite.frame);
}

void setSmoothing(QPainter &painter, bool isSmooth)
{
    painter.setRenderHints(
        QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform, isSmooth);
}

void paintScene(QPainter &painter, const Scene &scene, const StoryPictures &pictures)
{
    const auto paintSprites = [&](QPainter &target) {
        setSmoothing(target, !scene.isPixelArt);
        paintSprite(target, scene.background, pictures);
        for (const Sprite &sprite : scene.sprites)
            paintSprite(target, sprite, pictures);
    };
    const bool isOnGrid =
        painter.deviceTransform().isIdentity()
        && QSize(painter.device()->width(), painter.device()->height()) == toQt(scene.size).toSize();
    painter.save();
    if (scene.isPixelArt && !isOnGrid) {
        QImage image(toQt(scene.size).toSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter onGrid(&image);
        onGrid.setFont(painter.font());
        paintSprites(onGrid);
        onGrid.end();
        setSmoothing(painter, false);
        painter.drawImage(QPoint(), image);
    } else {
        paintSprites(painter);
    }
    painter.restore();
}

QImage renderScene(const World &world, const StoryPictures &pictures, int frame)
{
    Scene scene = panoramaOf(world, pictures);
    scene.background.frame = frame;
    for (Sprite &sprite : scene.sprites)
        sprite.frame = frame;

    QImage image(toQt(scene.size).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintScene(painter, scene, pictures);
    painter.end();
    return image;
}

} // namespace latchkey
