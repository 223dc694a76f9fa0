#pragma once

#include "player/stage/stagescene.h"

#include <QGraphicsView>

namespace latchkey::player {

/// Fits the scene into its room, with bars beside it. Drawing and the pointer share its one transform.
class StageView : public QGraphicsView
{
    Q_OBJECT

public:
    StageView(Art &art, QWidget *parent);

    [[nodiscard]] StageScene &stage() const { return *m_scene; }
    void showView(const View &view);

    [[nodiscard]] QPointF toStage(QPointF point) const { return viewportTransform().inverted().map(point); }

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    /// The stage lies elsewhere in the view.
    void rearranged();
    void screenChanged();
    void firstPainted();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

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
