#pragma once

#include "player/stage/stagescene.h"

#include <QGraphicsView>

namespace latchkey::player {

/// Fits the scene into its room, with bars beside it. Drawing and hitting share its one transform.
class StageView : public QGraphicsView
{
    Q_OBJECT

public:
    StageView(Art &art, QWidget *parent);

    [[nodiscard]] StageScene &stage() const { return *m_scene; }
    void show(const Moment &moment);

    [[nodiscard]] QPointF toStage(QPointF point) const { return viewportTransform().inverted().map(point); }
    /// \a reach, like \a point, is in the view's own pixels.
    [[nodiscard]] ThingId thingAt(QPointF point, double reach) const;
    [[nodiscard]] QPolygonF outline(ThingId thing) const;

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    /// The things, or where they are in the view, may have changed.
    void rearranged();
    void screenChanged();
    void firstPainted();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &rect) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void fit();
    void followScreen();

    Art &m_art;
    StageScene *m_scene;
    bool m_hasPainted = false;
};

} // namespace latchkey::player
