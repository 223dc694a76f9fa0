#pragma once

#include "game/sharedcache.h"
#include "media/files/files.h"
#include "media/picture.h"
#include "play/world.h"

#include <QPolygonF>
#include <QTransform>

namespace latchkey {

/// Where and how a story's things are drawn and hit: the one answer for the window, the editor and the
/// terminal. It keeps the pictures that it has loaded, and shares them with its copies, also between
/// threads. It needs a QGuiApplication.
class Stage
{
public:
    /// How an item, a character or a background looks at some moment.
    struct Figure
    {
        std::shared_ptr<const Picture> picture; ///< Null for a placeholder, or for bare ground.
        QRectF bounds; ///< In the figure's own coordinates; empty if it is not drawn.
        QTransform toStage;
        double opacity = 1;
        bool tiled = false;           ///< The picture repeats over the bounds.
        std::optional<QColor> ground; ///< A background fills its bounds with this, and is clipped to them.
        bool bare = false;            ///< A background without a file.
    };

    /// A pixel that is fainter than this is not hit.
    static constexpr int faintestAlpha = 24;

    explicit Stage(std::shared_ptr<const Files> files);

    /// Null if \a name is empty or cannot be loaded.
    [[nodiscard]] std::shared_ptr<const Picture> picture(const std::string &name) const;
    /// Why pictures could not be loaded, in the order of their names.
    [[nodiscard]] QStringList failures() const;
    /// The area of all pictures that it keeps.
    [[nodiscard]] qint64 loadedPixels() const { return m_pictures.totalCost(); }

    [[nodiscard]] QSizeF size(const World &world, LocationId location) const;

    /// The file that the thing shows when its pose, or else \a pose, has lasted \a seconds.
    [[nodiscard]] static std::string pictureName(const World &world, ThingId thing, double seconds = 0,
                                                 const Pose *pose = nullptr);
    /// The file that \a pose shows after \a seconds, if it began at \a firstFrame.
    [[nodiscard]] static std::string frameName(const Pose &pose, double seconds, double firstFrame = 0);
    /// The thing's `inventory`, by default its picture.
    [[nodiscard]] static std::string iconName(const World &world, ThingId thing);
    [[nodiscard]] Figure figure(const World &world, ThingId thing, const std::string &pictureName) const;
    /// The picture \a name, stretched over a stage of that size.
    [[nodiscard]] Figure backdrop(const std::string &name, QSizeF stageSize) const;
    /// A hitbox's rectangle or polygon, on the stage.
    [[nodiscard]] static QPolygonF outline(const World &world, ThingId thing);
    /// Where a label's text is laid out, on a stage of that size.
    [[nodiscard]] static QRectF labelBox(const World &world, ThingId label, QSizeF stageSize);

    /// A figure is hit only where it draws something, unless it has `points` of its own.
    [[nodiscard]] bool hits(const World &world, ThingId thing, QPointF point) const;
    /// What \a figure draws in \a area, a pixel for each of the stage's, whatever its opacity.
    [[nodiscard]] static QImage ink(const Figure &figure, const QRectF &area, int frame = 0);
    /// Whether \a figure draws anything within \a reach of \a point.
    [[nodiscard]] static bool covers(const Figure &figure, QPointF point, int frame = 0, double reach = 0);
    /// The topmost thing of the scene at \a point; none outside the stage.
    [[nodiscard]] ThingId thingAt(const World &world, QPointF point) const;

    /// These draw in stage coordinates.
    void paintBackground(QPainter &painter, const World &world, int frame = 0) const;
    static void paintFigure(QPainter &painter, const Figure &figure, int frame = 0);
    static void paintLabel(QPainter &painter, const World &world, ThingId label, QSizeF stageSize);
    /// The current location with all that is in it.
    void paintScene(QPainter &painter, const World &world, int frame = 0) const;
    /// The same, at stage size.
    [[nodiscard]] QImage toImage(const World &world, int frame = 0) const;

private:
    using Loaded = Result<std::shared_ptr<const Picture>>;

    [[nodiscard]] Loaded load(const QString &name) const;

    std::shared_ptr<const Files> m_files;
    SharedCache<Loaded> m_pictures;
};

} // namespace latchkey
