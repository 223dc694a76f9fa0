#include "player/stage/stagescene.h"

#include "media/painting/qtgeometry.h"

namespace latchkey::player {

namespace {

/// The item of \a thing, moved over from \a earlier if it is there.
template <typename Item>
Item &keepItem(std::map<ThingId, Item> &items, std::map<ThingId, Item> &earlier, ThingId thing,
               auto &&...arguments)
{
    items.insert(earlier.extract(thing));
    return items.try_emplace(thing, arguments...).first->second;
}

} // namespace

StageScene::StageScene(Art &art, QObject *parent)
    : QGraphicsScene(parent)
    , m_art(art)
{
    setItemIndexMethod(NoIndex);
    m_frame.setPen(Qt::NoPen);
    m_frame.setFlags(QGraphicsItem::ItemClipsChildrenToShape | QGraphicsItem::ItemHasNoContents);
    m_set.setFlag(QGraphicsItem::ItemHasNoContents);
    m_darkness.setPen(Qt::NoPen);
    m_darkness.setBrush(Qt::black);
    m_darkness.setOpacity(0);
    addItem(&m_frame);
}

void StageScene::forgetStory()
{
    m_background.reset();
    m_figures.clear();
    m_labels.clear();
    m_stills.clear();
    m_pixels.reset();
    m_darkness.setOpacity(0);
}

void StageScene::show(const Scene &scene, const View::Curtain &curtain)
{
    const QRectF stage(QPointF(), toQt(scene.size));
    m_frame.setRect(stage);
    m_darkness.setRect(stage);
    if (stage != sceneRect())
        setSceneRect(stage);

    if (scene.isPixelArt) {
        if (!m_pixels)
            m_pixels = std::make_unique<PixelStageItem>(m_art, &m_set);
        m_pixels->setScene(scene, curtain);
        return;
    }
    if (!m_background) {
        m_background = std::make_unique<PictureItem>(m_art, &m_set);
        m_background->setZValue(-1);
    }
    m_background->setSprite(scene.background);
    showThings(scene);
    showCurtain(curtain);
}

void StageScene::showThings(const Scene &scene)
{
    auto earlierFigures = std::exchange(m_figures, {});
    auto earlierLabels = std::exchange(m_labels, {});
    for (int level = 0; const Sprite &sprite : scene.sprites) {
        if (sprite.kind == Sprite::Kind::Label) {
            LabelItem &label = keepItem(m_labels, earlierLabels, sprite.thing, m_art, &m_set);
            label.setSprite(sprite, scene.size);
            label.setZValue(level++);
        } else if (sprite.kind != Sprite::Kind::Hitbox) {
            PictureItem &figure = keepItem(m_figures, earlierFigures, sprite.thing, m_art, &m_set);
            figure.setSprite(sprite);
            figure.setZValue(level++);
        }
    }
}

void StageScene::showCurtain(const View::Curtain &curtain)
{
    m_darkness.setOpacity(curtain.darkness);
    m_stills.resize(curtain.stills.size());
    for (std::size_t index = 0; index < m_stills.size(); ++index) {
        if (!m_stills[index])
            m_stills[index] = std::make_unique<PictureItem>(m_art, &m_frame);
        m_stills[index]->setSprite(curtain.stills[index]);
    }
}

bool StageScene::setHalo(ThingId thing, const QColor &colour)
{
    for (auto &[other, figure] : m_figures)
        figure.setHalo(other == thing ? colour : QColor());
    return m_figures.contains(thing) && m_figures.at(thing).sprite().outline.empty();
}

} // namespace latchkey::player
