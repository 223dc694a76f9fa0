#pragma once

#include "player/flow/moment.h"
#include "player/stage/raster.h"

#include <QCache>
#include <QThreadPool>

namespace latchkey::player {

/// A figure, with the name of its file.
struct Sprite
{
    std::string name;
    Stage::Figure figure;

    [[nodiscard]] static Sprite background(const Stage &stage, const World &world);
};

/// How much a stage is magnified to fill \a room.
[[nodiscard]] double fitScale(QSizeF stage, QSizeF room);

/// A story's pictures, loaded and drawn once, and ahead of need where that can be foreseen.
class Art : public QObject
{
public:
    Art();
    ~Art() override;

    /// Forgets all pictures if \a story is another than before.
    void setStory(const StoryPtr &story);
    [[nodiscard]] const Stage &stage() const { return m_stage; }

    /// The size of the view, in pixels of the screen.
    void setScreen(QSize pixels);
    [[nodiscard]] QSize screen() const { return m_screen; }

    [[nodiscard]] Raster raster(const Sprite &sprite, const QTransform &toDevice);
    /// The picture \a name, cropped to what it draws and fitted into a square.
    [[nodiscard]] QImage icon(const std::string &name, int side, double pixelRatio);

    /// Draws, on another thread, what this location hides or may turn into, and all that is in its
    /// neighbours.
    void prepareAround(const Moment &moment);

private:
    using SpriteList = std::function<std::vector<Sprite>(const Stage &, const World &)>;

    /// \a sprites is called on the other thread, with the player in \a location.
    void prepare(const Moment &moment, LocationId location, const SpriteList &sprites);

    StoryPtr m_story;
    Stage m_stage{nullptr};
    QSize m_screen;
    QCache<QString, Raster> m_rasters;
    QCache<QString, QImage> m_icons;
    QThreadPool m_worker;
};

} // namespace latchkey::player
