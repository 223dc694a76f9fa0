#pragma once

#include "editor/scene/scenetool.h"

#include <QGraphicsView>

namespace latchkey::editor {

class ThingMarker;

/// Shows a location at some zoom, and hands the pointer and the keys to a tool.
class SceneView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit SceneView(Project &project, QWidget *parent = nullptr);

    [[nodiscard]] SceneTool::Context toolContext();
    /// Borrows \a tool. There must be one before the view is shown.
    void setTool(SceneTool *tool);

    void zoomBy(double factor);
    /// Also after later changes of size, until the next zoomBy().
    void zoomToFit();
    void setShowsHidden(bool shows);
    void setShowsGround(bool shows);
    /// Makes the selected thing all but transparent, in the editor alone, or solid again.
    void toggleFading();
    /// Asks for a picture, and makes an item of it in the middle of the view.
    void addItemFromFile();
    /// Asks for a picture and a name, and makes a walker of them.
    void addWalkerFromFile();

    void setSnaps(Snaps snaps) { m_snaps = snaps; }

public slots:
    /// Selects all that is shown.
    void selectAll();

signals:
    void toolFinished();

protected:
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void refresh();
    void placeMarkers();
    /// Gives the tool's \a handler the point of \a event.
    void forward(const QMouseEvent &event, void (SceneTool::*handler)(QPointF));
    [[nodiscard]] QPointF onStage(QPointF position) const;

    Project &m_project;
    SceneModel m_model;
    SceneTool *m_tool = nullptr;
    QList<ThingMarker *> m_markers;
    std::string m_background; ///< The one that is cached.
    Snaps m_snaps;
    bool m_fits = true;
    Qt::KeyboardModifiers m_modifiers;
    QPoint m_pannedTo; ///< Where the middle button last was.
};

} // namespace latchkey::editor
