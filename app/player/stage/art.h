#pragma once

#include "player/flow/moment.h"
#include "player/stage/raster.h"

namespace latchkey::player {

/// A figure, with the name of its file.
struct Sprite
{
    std::string name;
    Stage::Figure figure;

    [[nodiscard]] static Sprite background(const Stage &stage, const World &world);
    /// The same for all sprites and transforms that give the same pixels.
    [[nodiscard]] QString keyFor(const QTransform &toDevice) const;
};

/// How much a stage is magnified to fill \a room.
[[nodiscard]] double fitScale(QSizeF stage, QSizeF room);

/// A stage that has loaded what \a story shows first. Any thread may call it.
[[nodiscard]] Stage preloadOpening(const LoadedStory &story);

/// A story's pictures, each loaded and drawn once. A copy on another thread draws for the original too, until
/// that is given another story or screen.
class Art
{
public:
    /// How many times the screen's area it keeps drawn.
    static constexpr int keptScreens = 8;

    Art();

    /// Forgets all pictures if \a story is another than before.
    void setStory(const StoryPtr &story);
    /// Takes over the pictures of \a story that \a stage has loaded.
    void setStory(const StoryPtr &story, const Stage &stage);
    /// Its own stage if \a story is its story, so that no picture is loaded twice.
    [[nodiscard]] Stage stageFor(const StoryPtr &story) const;
    [[nodiscard]] const Stage &stage() const { return m_stage; }
    /// Forgets the loaded pictures if they are many: a long game must not end up holding all that it has
    /// shown.
    void trim();

    /// The size of the view, in pixels of the screen.
    void setScreen(QSize pixels);
    [[nodiscard]] QSize screen() const { return m_screen; }
    /// \a side is in the window's units.
    void setIconSize(int side, double pixelRatio);

    [[nodiscard]] Raster raster(const Sprite &sprite, const QTransform &toDevice) const;
    /// The picture \a name, cropped to what it draws and fitted into a square.
    [[nodiscard]] QImage icon(const std::string &name) const;

private:
    [[nodiscard]] QImage drawIcon(const std::string &name) const;

    StoryPtr m_story;
    Stage m_stage{nullptr};
    QSize m_screen;
    int m_iconSide = 0;
    double m_iconRatio = 1;
    SharedCache<Raster> m_rasters;
    SharedCache<QImage> m_icons;
};

} // namespace latchkey::player
