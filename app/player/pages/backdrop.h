#pragma once

#include "media/painting/storypictures.h"
#include "play/sharedworld.h"

#include <QTransform>

namespace latchkey::player {

/// What lies behind a page. A copy can be drawn on another thread.
class Backdrop
{
public:
    struct Look
    {
        QSize pixels;
        QColor ground;
        /// How many pixels at the left are for words. A scene is shaded there, and a picture keeps clear of
        /// them. Without this, the whole is blurred and dimmed.
        std::optional<int> column;

        bool operator==(const Look &) const = default;
    };

    /// Plain ground.
    Backdrop() = default;
    /// The scene. Without a \a game, plain ground.
    explicit Backdrop(const SharedWorld &game);
    /// The story's \a picture or, if that is empty, the scene.
    Backdrop(SharedWorld game, StoryPicturesPtr pictures, std::string picture = {});

    /// Whether it is an author's picture, which is shown whole and as painted.
    [[nodiscard]] bool isPicture() const { return m_game && m_pictures->picture(m_picture); }
    /// From that picture's coordinates to the pixels of \a look.
    [[nodiscard]] QTransform placement(const Look &look) const;
    [[nodiscard]] QImage toImage(const Look &look) const;

private:
    SharedWorld m_game;
    std::string m_picture;
    StoryPicturesPtr m_pictures;
};

} // namespace latchkey::player
