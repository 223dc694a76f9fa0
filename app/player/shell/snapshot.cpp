#include "player/shell/snapshot.h"

#include <QPainter>

namespace latchkey::player {

QImage snapshot(const Moment &moment, QSize room, const std::string &picture)
{
    return snapshot(Stage(moment.story->file.files), moment, room, picture);
}

QImage snapshot(const Stage &stage, const Moment &moment, QSize room, const std::string &picture)
{
    const std::shared_ptr<const Picture> own = stage.picture(picture);
    const QSizeF size = own ? QSizeF(own->stageSize()) : stage.size(moment.world(), moment.state->location);
    QImage image(size.scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(image.width() / size.width(), image.height() / size.height());
    if (own)
        Stage::paintFigure(painter, stage.backdrop(picture, size), own->lastFrame().value_or(0));
    else
        stage.paintScene(painter, moment.world());
    painter.end();
    return image;
}

} // namespace latchkey::player
