#include "player/shell/snapshot.h"

#include <QPainter>

namespace latchkey::player {

QImage snapshot(const Moment &moment, QSize room, const std::string &picture)
{
    return snapshot(Stage(moment.story->file.files), moment, room, picture);
}

QImage snapshot(const Stage &stage, const Moment &moment, QSize room, const std::string &picture)
{
    const QSizeF size = snapshotSize(stage, moment, picture).scaled(room, Qt::KeepAspectRatio);
    QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    paintSnapshot(painter, image.rect(), stage, moment, picture);
    painter.end();
    return image;
}

QSizeF snapshotSize(const Stage &stage, const Moment &moment, const std::string &picture)
{
    const std::shared_ptr<const Picture> own = stage.picture(picture);
    return own ? QSizeF(own->stageSize()) : stage.size(moment.world(), moment.state->location);
}

void paintSnapshot(QPainter &painter, const QRect &target, const Stage &stage, const Moment &moment,
                   const std::string &picture)
{
    const QSizeF size = snapshotSize(stage, moment, picture);
    painter.save();
    painter.setClipRect(target);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(target.topLeft());
    painter.scale(target.width() / size.width(), target.height() / size.height());
    if (const std::shared_ptr<const Picture> own = stage.picture(picture))
        Stage::paintFigure(painter, stage.backdrop(picture, size), own->lastFrame().value_or(0));
    else
        stage.paintScene(painter, moment.world());
    painter.restore();
}

} // namespace latchkey::player
