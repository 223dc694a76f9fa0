#include "editor/checks/chartview.h"

#include "editor/tr.h"
#include "reports/chart.h"
#include "reports/proving.h"

#include <QKeyEvent>
#include <QSvgRenderer>
#include <QXmlStreamReader>
#include <cmath>

namespace latchkey::editor {

Result<QByteArray> drawMap(const LoadedStory &story, const BackgroundJob::IsCancelled &isCancelled)
{
    return dotAsSvg(mapAsDot(story.story), isCancelled);
}

Result<QByteArray> drawPuzzles(const LoadedStory &story, const BackgroundJob::IsCancelled &isCancelled)
{
    const HitMap hits = hitMapOf(story);
    const Proof proof = prove(hits, {.budget = {.isCancelled = isCancelled}});
    if (proof.winnable != true)
        return failure(Tr::tr("The chart needs a way to win, and none was found. Test and Prove tells why."));
    return dotAsSvg(puzzleChartAsDot(hits, proof), isCancelled);
}

ChartView::ChartView(const QString &name, Project &project, ChartDrawer drawer, QWidget *parent)
    : QGraphicsView(parent)
    , m_project(project)
    , m_drawer(drawer)
{
    setScene(new QGraphicsScene(this));
    setAccessibleName(name);
    setRenderHint(QPainter::Antialiasing);
    setDragMode(ScrollHandDrag);
    setViewportUpdateMode(FullViewportUpdate);
    connect(&project, &Project::loaded, this, &ChartView::redraw);
    present({.words = tr("The story cannot be played yet; see Problems.")});
}

void ChartView::showEvent(QShowEvent *event)
{
    QGraphicsView::showEvent(event);
    redraw();
}

ChartView::Chart ChartView::chartOf(const Result<QByteArray> &svg)
{
    if (!svg)
        return {.words = svg.error()};
    QStringList words;
    for (QXmlStreamReader reader(*svg); !reader.atEnd();) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            words += reader.readElementText(QXmlStreamReader::IncludeChildElements);
    }
    const auto picture = std::make_shared<QSvgRenderer>(*svg);
    picture->moveToThread(QCoreApplication::instance()->thread());
    return {picture, words.join(u'\n')};
}

void ChartView::redraw()
{
    if (!isVisible() || m_project.playable() == m_drawn)
        return;
    m_drawn = m_project.playable();
    if (!m_chart.picture)
        present({.words = tr("Drawing…")});
    m_job.start([this, story = m_drawn, drawer = m_drawer](const BackgroundJob::IsCancelled &isCancelled) {
        return [this, chart = chartOf(drawer(*story, isCancelled))] { present(chart); };
    });
}

void ChartView::present(Chart chart)
{
    const bool isFirst = !m_chart.picture;
    m_chart = std::move(chart);
    setAccessibleDescription(m_chart.words);
    setSceneRect({QPointF(), m_chart.picture ? m_chart.picture->defaultSize() : QSize(1, 1)});
    if (isFirst) {
        constexpr double smallestLegible = 0.6;
        const QSizeF room = viewport()->size() - QSize(24, 24);
        const double zoom =
            std::clamp(std::min(room.width() / sceneRect().width(), room.height() / sceneRect().height()),
                       smallestLegible, 1.25);
        setTransform(QTransform::fromScale(zoom, zoom));
        centerOn(sceneRect().center().x(), 0);
    }
    viewport()->update();
}

void ChartView::zoomBy(double factor)
{
    const double zoom = std::clamp(transform().m11() * factor, 0.02, 4.0);
    setTransform(QTransform::fromScale(zoom, zoom));
}

void ChartView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus)
        zoomBy(event->key() == Qt::Key_Plus ? 1.25 : 0.8);
    else
        QGraphicsView::keyPressEvent(event);
}

void ChartView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers() & Qt::ControlModifier)
        zoomBy(std::pow(1.25, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}));
    else
        QGraphicsView::wheelEvent(event);
}

void ChartView::drawBackground(QPainter *painter, const QRectF &exposed)
{
    painter->fillRect(exposed, Qt::white);
    if (m_chart.picture) {
        m_chart.picture->render(painter, sceneRect());
        return;
    }
    painter->resetTransform();
    painter->setPen(Qt::black);
    painter->drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_chart.words);
}

} // namespace latchkey::editor
