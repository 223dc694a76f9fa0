#pragma once

#include "editor/project/project.h"

#include <QGraphicsView>

class QSvgRenderer;

namespace latchkey::editor {

/// Gives an SVG of a playable story, or the reason why there is none. Runs in the background.
using ChartDrawer = Result<QByteArray> (*)(const LoadedStory &story,
                                           const BackgroundJob::IsCancelled &isCancelled);

Result<QByteArray> drawMap(const LoadedStory &story, const BackgroundJob::IsCancelled &isCancelled);
Result<QByteArray> drawPuzzles(const LoadedStory &story, const BackgroundJob::IsCancelled &isCancelled);

/// A chart that follows the story while it is on screen.
class ChartView : public QGraphicsView
{
    Q_OBJECT

public:
    ChartView(const QString &name, Project &project, ChartDrawer drawer, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &exposed) override;

private:
    struct Chart
    {
        std::shared_ptr<QSvgRenderer> picture; ///< May be null.
        QString words;                         ///< Those in the picture, or why there is none.
    };

    [[nodiscard]] static Chart chartOf(const Result<QByteArray> &svg);
    void redraw();
    void present(Chart chart);
    void zoomBy(double factor);

    Project &m_project;
    ChartDrawer m_drawer;
    StoryPtr m_drawn;
    Chart m_chart;
    BackgroundJob m_job;
};

} // namespace latchkey::editor
