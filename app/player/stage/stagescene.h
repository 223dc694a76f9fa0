#pragma once

#include "player/stage/curtain.h"
#include "player/stage/labelitem.h"
#include "verify/hits/mask.h"

#include <QGraphicsScene>

namespace latchkey::player {

/// The current location, in stage coordinates. It shows a moment, and holds nothing of the game itself.
class StageScene : public QGraphicsScene
{
public:
    StageScene(Art &art, QObject *parent);

    /// Changes only the items that differ.
    void show(const Moment &moment);
    [[nodiscard]] const Moment &moment() const { return m_moment; }

    void beginCue(const Cue &cue);
    void endCue();
    [[nodiscard]] Curtain &curtain() { return m_curtain; }
    /// Whether pictures and poses move.
    void setPlaying(bool playing);
    /// Tells whether \a thing has a picture that can have a halo. Only one has at a time.
    bool setHalo(ThingId thing, const QColor &colour);

    /// The topmost thing as it is drawn now. If that is none, the topmost picture within \a reach
    /// that can be hit somewhere.
    [[nodiscard]] ThingId thingAt(QPointF point, double reach = 0) const;
    /// Around all of \a thing that is on the stage; empty if it is not in the scene.
    [[nodiscard]] QPolygonF outline(ThingId thing) const;
    /// A point near its middle at which \a thing is hit, or else any such point.
    [[nodiscard]] std::optional<QPointF> pointOn(ThingId thing) const;

private:
    struct Actor
    {
        std::unique_ptr<PictureItem> item;
        const Pose *pose = nullptr;
        QElapsedTimer inPose;
    };

    /// The pixels of \a clip that \a thing takes up as it is drawn now.
    [[nodiscard]] Mask pixelsOf(ThingId thing, const PixelBox &clip) const;
    void showActors();
    void showLabels(const std::vector<ThingId> &drawn);
    [[nodiscard]] QGraphicsItem *itemOf(ThingId thing) const;
    void beginGlide(const cue::Glide &glide);
    void shiftGlider(QPointF offset);
    /// Null if the thing's shape is not that of a picture.
    [[nodiscard]] const PictureItem *shapeOf(ThingId thing) const;

    Art &m_art;
    Moment m_moment;
    std::vector<ThingId> m_things; ///< Bottom first.

    QGraphicsRectItem m_frame;
    QGraphicsRectItem m_set{&m_frame};
    std::unique_ptr<PictureItem> m_background;
    std::map<ThingId, Actor> m_actors;
    std::map<ThingId, std::unique_ptr<LabelItem>> m_labels;
    Curtain m_curtain;

    bool m_playing = false;
    QTimer m_poseTimer;
    ThingId m_speaker;
    ThingId m_glider;
    QVariantAnimation m_glide;
};

} // namespace latchkey::player
