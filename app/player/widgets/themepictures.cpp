#include "player/widgets/themepictures.h"

#include "media/painting/painting.h"
#include "media/painting/qtgeometry.h"
#include "player/icons.h"

#include <QPainter>
#include <QWidget>
#include <qdrawutil.h>

namespace latchkey::player {

namespace {

constexpr const char *propertyName = "themePictures";

struct Slices
{
    QPixmap pixmap; ///< In the screen's pixels.
    int sourceBorder = 0;
    int border = 0;
};

/// The arguments of magnified().
using Magnification = std::tuple<std::shared_ptr<const Picture>, double, bool>;

struct ThemePictures
{
    std::map<Magnification, QPixmap> pixmaps;
    std::map<SkinPart, Slices> skins;
    std::map<Cursor, QCursor> cursors;
    bool isPixelArt = false;
};

using ThemePicturesPtr = std::shared_ptr<const ThemePictures>;

ThemePicturesPtr picturesOf(const QWidget &widget)
{
    for (const QWidget *owner = &widget; owner; owner = owner->parentWidget()) {
        if (ThemePicturesPtr own = owner->property(propertyName).value<ThemePicturesPtr>())
            return own;
    }
    return std::make_shared<const ThemePictures>();
}

QPixmap magnified(const Picture &picture, double factor, bool isPixelArt)
{
    constexpr QSize largest(4096, 4096);
    QPixmap pixmap((picture.stageSize() * factor).expandedTo({1, 1}).boundedTo(largest));
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    setSmoothing(painter, !isPixelArt);
    painter.setWindow(QRect(QPoint(), picture.stageSize()));
    picture.paint(painter);
    return pixmap;
}

} // namespace

void applyThemePictures(QWidget &widget, const Theme &theme, const StoryPictures *pictures)
{
    const double ratio = widget.devicePixelRatio();
    const auto find = [&](const std::string &name) { return pictures ? pictures->picture(name) : nullptr; };
    ThemePictures drawn{.isPixelArt = theme.pixelArt};
    // The window and the play screen inside it get the same theme, so they share the pixmaps.
    const ThemePicturesPtr outer = picturesOf(*widget.window());
    const auto pixmapOf = [&](const std::shared_ptr<const Picture> &picture, double scale) {
        const Magnification key{picture, scale * ratio, theme.pixelArt};
        const auto known = outer->pixmaps.find(key);
        return drawn.pixmaps[key] = known != outer->pixmaps.end()
                                        ? known->second
                                        : magnified(*picture, scale * ratio, theme.pixelArt);
    };
    for (std::size_t part = 0; part < theme.skins.size(); ++part) {
        const NineSlice &skin = theme.skins[part];
        if (const std::shared_ptr<const Picture> picture = find(skin.picture)) {
            const QPixmap pixmap = pixmapOf(picture, skin.scale);
            drawn.skins[static_cast<SkinPart>(part)] = {
                pixmap, qRound(skin.border * pixmap.width() / picture->stageSize().width()),
                qRound(skin.border * skin.scale)};
        }
    }
    for (std::size_t shape = 0; shape < theme.cursors.size(); ++shape) {
        const CursorPicture &cursor = theme.cursors[shape];
        if (const std::shared_ptr<const Picture> picture = find(cursor.picture)) {
            QPixmap pixmap = pixmapOf(picture, cursor.scale);
            pixmap.setDevicePixelRatio(ratio);
            const QPoint hotspot = toQt(cursor.hotspot * cursor.scale).toPoint();
            drawn.cursors[static_cast<Cursor>(shape)] = QCursor(pixmap, hotspot.x(), hotspot.y());
        }
    }
    widget.setProperty(propertyName,
                       QVariant::fromValue(std::make_shared<const ThemePictures>(std::move(drawn))));
    widget.setCursor(cursorOf(widget, Cursor::Automatic));
    widget.update();
}

bool paintSkin(QPainter &painter, const QRect &box, const QWidget &widget, SkinPart part)
{
    const ThemePicturesPtr pictures = picturesOf(widget);
    const auto found = pictures->skins.find(part);
    if (found == pictures->skins.end())
        return false;
    const Slices &slices = found->second;
    const int border = std::min({slices.border, box.width() / 2, box.height() / 2});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !pictures->isPixelArt);
    qDrawBorderPixmap(&painter, box, QMargins() + border, slices.pixmap, slices.pixmap.rect(),
                      QMargins() + slices.sourceBorder);
    painter.restore();
    return true;
}

std::optional<int> skinBorder(const QWidget &widget, SkinPart part)
{
    const ThemePicturesPtr pictures = picturesOf(widget);
    const auto found = pictures->skins.find(part);
    return found == pictures->skins.end() ? std::nullopt : std::optional(found->second.border);
}

// A theme with only an arrow keeps it everywhere, since the system's other cursors would not match it.
QCursor cursorOf(const QWidget &widget, Cursor cursor)
{
    const ThemePicturesPtr pictures = picturesOf(widget);
    for (const Cursor shape : {cursor, std::min(cursor, Cursor::Hand), Cursor::Automatic}) {
        if (const auto found = pictures->cursors.find(shape); found != pictures->cursors.end())
            return found->second;
    }
    if (cursor == Cursor::Exit)
        return exitCursor(widget.devicePixelRatio());
    return cursor == Cursor::Hand ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

} // namespace latchkey::player
