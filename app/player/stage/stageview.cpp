#include "player/stage/stageview.h"

#include <QWheelEvent>

namespace latchkey::player {

StageView::StageView(Art &art, QWidget *parent)
    : QGraphicsView(parent)
    , m_art(art)
    , m_scene(new StageScene(art, this))
{
    setScene(m_scene);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setInteractive(false);
    setAcceptDrops(false);
    setFocusPolicy(Qt::NoFocus);
    viewport()->setFocusPolicy(Qt::NoFocus);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void StageView::showView(const View &view)
{
    const QRectF before = sceneRect();
    const bool wasEmpty = m_scene->isEmpty();
    m_scene->show(view.scene, view.curtain);
    if (sceneRect() != before || wasEmpty)
        fit();
}

void StageView::fit()
{
    const double ratio = devicePixelRatio();
    const QSizeF pixels = QSizeF(viewport()->size()) * ratio;
    const double scale =
        sceneRect().isEmpty() ? 0 : fitScale(sceneRect().size(), pixels, m_scene->isPixelArt()) / ratio;
    if (scale > 0 && scale != transform().m11())
        setTransform(QTransform::fromScale(scale, scale));
    emit rearranged();
}

void StageView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    fit();
    followScreen();
}

void StageView::followScreen()
{
    if (const QSize pixels = viewport()->size() * devicePixelRatio(); pixels != m_art.screen()) {
        m_art.setScreen(pixels);
        emit screenChanged();
    }
}

void StageView::paintEvent(QPaintEvent *event)
{
    // Before Qt 6.6 no event tells of a new pixel ratio, but a repaint follows it.
    followScreen();
    QGraphicsView::paintEvent(event);
    if (!m_scene->isEmpty() && !std::exchange(m_hasPainted, true))
        emit firstPainted();
}

void StageView::drawBackground(QPainter *painter, const QRectF &rect)
{
    painter->fillRect(rect, palette().shadow());
}

// Rounding can leave the view a pixel to scroll by.
void StageView::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

} // namespace latchkey::player
