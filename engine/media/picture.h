#pragma once

#include "media/files/result.h"

#include <QColor>
#include <QImage>
#include <QStringList>

#include <chrono>
#include <memory>
#include <optional>

class QPainter;

namespace latchkey {

class Files;
struct Cutout;

/// What can be told of a picture without drawing it.
struct PictureInfo
{
    QSize stageSize;
    QStringList warnings; ///< A sentence for each kind of thing in it that is not drawn.
};

/// A still or moving picture. It never changes, so it can be shared, also between threads.
///
/// Coordinates are pixels of its stage. A *frame* counts steps of time from 0 and may grow without end,
/// since the parts of an SWF loop at their own lengths. To play a picture, show frame 0, and after each
/// frameDuration() the next one, until lastFrame() is reached.
class Picture
{
public:
    virtual ~Picture() = default;
    Q_DISABLE_COPY_MOVE(Picture)

    [[nodiscard]] QSize stageSize() const { return m_info.stageSize; }
    [[nodiscard]] const QStringList &warnings() const { return m_info.warnings; }

    /// The colour of an SWF's stage, which paint() leaves out.
    [[nodiscard]] virtual std::optional<QColor> backgroundColor() const { return {}; }

    /// Holds all that any frame draws, with room to spare. An SWF can reach far beyond its stage.
    [[nodiscard]] virtual QRectF bounds() const { return {QPointF(), stageSize()}; }

    /// Tight around what \a frame draws, as for an icon; empty if that is nothing. Costs a paint or two.
    [[nodiscard]] QRectF drawnBounds(int frame = 0) const;

    /// Holds all that differs between two frames; empty if nothing does.
    [[nodiscard]] virtual QRectF changedBounds(int from, int to) const;

    /// Draws at the painter's own resolution, and leaves its state as it was. A clip saves work. A raster
    /// picture is smoothed only under QPainter::SmoothPixmapTransform.
    virtual void paint(QPainter &painter, int frame = 0) const = 0;

    /// \a frame at stage size, over the background colour if there is one.
    [[nodiscard]] QImage toImage(int frame = 0) const;

    /// The pixels of a raster picture that does not move. Null for any other.
    [[nodiscard]] virtual QImage pixels() const { return {}; }

    /// The length of the main timeline.
    [[nodiscard]] virtual int frameCount() const { return 1; }
    [[nodiscard]] virtual std::chrono::milliseconds frameDuration(int frame) const;

    /// The frame after which nothing changes, or none if the picture moves for ever.
    [[nodiscard]] virtual std::optional<int> lastFrame() const { return 0; }
    [[nodiscard]] bool isStill() const { return lastFrame() == 0; }

protected:
    explicit Picture(PictureInfo info);

private:
    PictureInfo m_info;
};

/// Reads a PNG, JPEG, GIF, WebP, SVG or SWF, whatever its name ends in, or a Cutout of one. A failure
/// quotes the name.
/// Needs a QGuiApplication, for the fonts.
[[nodiscard]] Result<std::shared_ptr<const Picture>> loadPicture(const Files &files, const QString &name);

/// \a whole is the picture of the cutout's file. Fails if the part does not lie within it.
[[nodiscard]] Result<std::shared_ptr<const Picture>> cutOut(std::shared_ptr<const Picture> whole,
                                                            const Cutout &cutout);

/// Does now what would hold up the first picture. It is meant for another thread.
void warmUpPictures();

/// Like loadPicture(), but decodes no pixels, and so overlooks damage among them. Needs no QGuiApplication.
[[nodiscard]] Result<PictureInfo> probePicture(const Files &files, const QString &name);

} // namespace latchkey
