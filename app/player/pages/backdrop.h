#pragma once

#include "media/painting/storypictures.h"
#include "play/sharedworld.h"

namespace latchkey::player {

/// What lies behind a page. A copy can be drawn on another thread.
class Backdrop
{
public:
    /// The shade that a poster's words lie on.
    struct Shade
    {
        Qt::Edge edge = Qt::LeftEdge;
        double depth = 0; ///< In pixels.

        bool operator==(const Shade &) const = default;
    };

    struct Look
    {
        QSize pixels;
        QColor ground;
        std::optional<Shade> shade; ///< Without one, the whole picture is blurred and dimmed.

        bool operator==(const Look &) const = default;
    };

    /// Plain ground.
    Backdrop() = default;
    /// The scene. Without a \a game, plain ground.
    explicit Backdrop(const SharedWorld &game);
    /// The story's \a picture or, if that is empty, the scene.
    Backdrop(SharedWorld game, StoryPicturesPtr pictures, std::string picture = {});

    /// Where words hide least. For a scene it is always the left, so that a menu stays in its place.
    [[nodiscard]] Qt::Edge calmerSide() const;
    [[nodiscard]] QImage toImage(const Look &look) const;

private:
    SharedWorld m_game;
    std::string m_picture;
    StoryPicturesPtr m_pictures;
    QImage m_miniature;
};

} // namespace latchkey::player
