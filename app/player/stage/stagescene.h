#pragma once

#include "player/stage/labelitem.h"
#include "player/stage/pictureitem.h"
#include "player/stage/pixelstageitem.h"

#include <QGraphicsScene>

namespace latchkey::player {

/// An item for each sprite of a view, in stage coordinates.
class StageScene : public QGraphicsScene
{
public:
    StageScene(Art &art, QObject *parent);

    /// Changes only the items that differ.
    void show(const Scene &scene, const View::Curtain &curtain);
    [[nodiscard]] bool isEmpty() const { return !m_background && !m_pixels; }
    [[nodiscard]] bool isPixelArt() const { return m_pixels != nullptr; }
    /// For another story, whose pictures may differ under the same names.
    void forgetStory();

    /// Tells whether \a thing has the shape of its picture, and so can have a halo. Only one has at a time.
    bool setHalo(ThingId thing, const QColor &colour);

private:
    void showThings(const Scene &scene);
    void showCurtain(const View::Curtain &curtain);

    Art &m_art;
    QGraphicsRectItem m_frame;
    QGraphicsRectItem m_set{&m_frame};
    QGraphicsRectItem m_darkness{&m_frame};
    std::unique_ptr<PictureItem> m_background;
    std::map<ThingId, PictureItem> m_figures;
    std::map<ThingId, LabelItem> m_labels;
    std::vector<std::unique_ptr<PictureItem>> m_stills;
    std::unique_ptr<PixelStageItem> m_pixels; ///< Takes the place of all those.
};

} // namespace latchkey::player
