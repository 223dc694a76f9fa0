#include "media/painting/painting.h"

#include "media/painting/figure.h"
#include "media/painting/qtgeometry.h"

#include <QPainter>

namespace latchkey {

void paintSprite(QPainter &painter, const Sprite &sprite, const StoryPictures &pictures)
{
    if (sprite.kind == Sprite::Kind::Label)
        paintLabel(painter, sprite);
    else
        Figure::of(sprite, pictures).paint(painter, sprite.frame);
}

void paintScene(QPainter &painter, const Scene &scene, const StoryPictures &pictures)
{
    paintSprite(painter, scene.background, pictures);
    for (const Sprite &sprite : scene.sprites)
        paintSprite(painter, sprite, pictures);
}

QImage renderScene(const World &world, const StoryPictures &pictures, int frame)
{
    Scene scene = sceneOf(world, pictures);
    scene.background.frame = frame;
    for (Sprite &sprite : scene.sprites)
        sprite.frame = frame;

    QImage image(toQt(scene.size).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintScene(painter, scene, pictures);
    painter.end();
    return image;
}

} // namespace latchkey
