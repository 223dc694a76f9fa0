#pragma once

#include "player/stage/pictureitem.h"

#include <QElapsedTimer>
#include <QVariantAnimation>

namespace latchkey::player {

/// What comes between the scene and the player: the darkness of a fade, and above it a cut-scene's picture.
class Curtain
{
public:
    Curtain(Art &art, QGraphicsItem *parent);

    void setStageSize(QSizeF size);
    void fade(const cue::Fade &fade);
    void cover(const cue::Still &still);
    /// The fade is complete, and the picture begins to go.
    void endCue();
    /// No state holds a fade, so one that the story leaves closed opens when its step is over.
    void lift();
    /// Takes everything away at once.
    void clear();

private:
    void animateDarkness(double to, double seconds);
    void showFrame();

    Art &m_art;
    QGraphicsItem *m_parent;
    QGraphicsRectItem m_darkness;
    QVariantAnimation m_darkening;

    cue::Still m_still;
    std::unique_ptr<PictureItem> m_picture;
    std::unique_ptr<PictureItem> m_previous; ///< Stays until the picture has faded in over it.
    QVariantAnimation m_fadingIn;
    QVariantAnimation m_fadingOut;
    QTimer m_frameTimer;
    QElapsedTimer m_shownFor;
};

} // namespace latchkey::player
