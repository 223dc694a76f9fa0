#pragma once

#include "files/files.h"
#include "media/picture.h"
#include "play/world.h"

#include <QHash>
#include <QPolygonF>
#include <QTransform>

namespace latchkey {

/// Where and how a story's things are drawn and hit: the one answer for the window, the editor and the
/// terminal. It keeps the pictures that it has loaded, and needs a QGuiApplication.
class Stage
{
public:
    /// How an item or a character looks at some moment.
    struct Figure
    {
        std::shared_ptr<const Picture> picture; ///< Null for a placeholder.
        QRectF bounds; ///< In the figure's own coordinates; empty if it is not drawn.
        QTransform toStage;
        double opacity = 1;
        bool tiled = false; ///< The picture repeats over the bounds.
    };

    explicit Stage(std::shared_ptr<const Files> files);

    /// Null if \a name is empty or cannot be loaded.
    [[nodiscard]] std::shared_ptr<const Picture> picture(const std::string &name) const;
    /// Why pictures could not be loaded, by name.
    [[nodiscard]] const QHash<QString, QString> &failures() const { return m_failures; }

    [[nodiscard]] QSizeF size(const World &world, LocationId location) const;

    /// The file that the thing shows when its pose, or else \a pose, has lasted \a seconds.
    [[nodiscard]] static std::string pictureName(const World &world, ThingId thing, double seconds = 0,
                                                 const Pose *pose = nullptr);
    /// The thing's `inventory`, by default its picture.
    [[nodiscard]] static std::string iconName(const World &world, ThingId thing);
    [[nodiscard]] Figure figure(const World &world, ThingId thing, const std::string &pictureName) const;
    /// A hitbox's rectangle or polygon, on the stage.
    [[nodiscard]] static QPolygonF outline(const World &world, ThingId thing);
    /// Where a label's text is laid out, on a stage of that size.
    [[nodiscard]] static QRectF labelBox(const World &world, ThingId label, QSizeF stageSize);

    /// A figure is hit only where it draws something, unless it has `points` of its own.
    [[nodiscard]] bool hits(const World &world, ThingId thing, QPointF point) const;
    /// The topmost thing of the scene at \a point; none outside the stage.
    [[nodiscard]] ThingId thingAt(const World &world, QPointF point) const;

    /// These draw in stage coordinates.
    void paintBackground(QPainter &painter, const World &world, int frame = 0) const;
    static void paintFigure(QPainter &painter, const Figure &figure, int frame = 0);
    static void paintLabel(QPainter &painter, const World &world, ThingId label, QSizeF stageSize);
    /// The current location with all that is in it.
    [[nodiscard]] QImage toImage(const World &world, int frame = 0) const;

private:
    std::shared_ptr<const Files> m_files;
    mutable QHash<QString, std::shared_ptr<const Picture>> m_pictures;
    mutable QHash<QString, QString> m_failures;
};

} // namespace latchkey
