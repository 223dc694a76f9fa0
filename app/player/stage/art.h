#pragma once

#include "format/loadedstory.h"
#include "player/stage/raster.h"

namespace latchkey::player {

/// How much a stage is magnified to fill \a room. For pixel art that is a whole number, unless it must
/// shrink.
[[nodiscard]] double fitScale(QSizeF stage, QSizeF room, bool isPixelArt = false);

/// The pictures of \a story, of which those that it shows first are loaded. Any thread may call it.
[[nodiscard]] StoryPicturesPtr preloadOpening(const LoadedStory &story);

/// A story's pictures, each loaded and drawn once. A copy on another thread draws for the original too, until
/// that is given another story or screen.
class Art
{
public:
    Art();

    /// Forgets all pictures if \a story is another than before.
    void setStory(const StoryPtr &story);
    /// The same, with \a pictures that are loaded already.
    void setStory(const StoryPtr &story, StoryPicturesPtr pictures);
    [[nodiscard]] const StoryPicturesPtr &pictures() const { return m_pictures; }
    /// Its own if \a story is its story, so that no picture is loaded twice.
    [[nodiscard]] StoryPicturesPtr picturesOf(const StoryPtr &story) const;

    /// The size of the view, in pixels of the screen.
    void setScreen(QSize pixels);
    [[nodiscard]] QSize screen() const { return m_screen; }
    /// How many times the screen's area it keeps drawn.
    [[nodiscard]] int keptScreens() const;
    /// Whether a raster of \a figure would be small enough to keep.
    [[nodiscard]] bool canAfford(const Figure &figure, const QTransform &toDevice) const;
    /// \a side is in the window's units.
    void setIconSize(int side, double pixelRatio);

    /// The transform for the raster of \a sprite. For one that resizes, that is the next larger of a few
    /// scales, from which it has to be shrunk.
    [[nodiscard]] static QTransform rasterTransform(const Sprite &sprite, const QTransform &toDevice);
    /// The same for all sprites and transforms that give the same pixels.
    [[nodiscard]] static QString keyOf(const Sprite &sprite, const QTransform &toDevice);
    /// Of its first frame.
    [[nodiscard]] Raster raster(const Sprite &sprite, const QTransform &toDevice) const;
    /// The picture \a name, cropped to what it draws and fitted into a square.
    [[nodiscard]] QImage icon(const std::string &name) const;
    /// Likewise, but drawn anew at any size.
    [[nodiscard]] QImage drawIcon(const std::string &name, int side, double pixelRatio) const;

private:
    [[nodiscard]] SharedCache<Raster> emptyRasterCache() const;

    StoryPtr m_story;
    StoryPicturesPtr m_pictures;
    QSize m_screen;
    int m_iconSide = 0;
    double m_iconRatio = 1;
    SharedCache<Raster> m_rasters;
    SharedCache<QImage> m_icons;
};

} // namespace latchkey::player
