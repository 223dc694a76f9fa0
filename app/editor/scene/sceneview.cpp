#include "editor/scene/sceneview.h"

#include "editor/project/captions.h"
#include "editor/project/importing.h"
#include "editor/scene/newthings.h"
#include "editor/scene/picking.h"
#include "editor/scene/scenepainting.h"
#include "editor/scene/thingmarker.h"
#include "media/painting/painting.h"

#include <QInputDialog>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QScrollBar>
#include <cmath>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

SceneView::SceneView(Project &project, QWidget *parent)
    : QGraphicsView(parent)
    , m_project(project)
    , m_model(project)
{
    setScene(new QGraphicsScene(this));
    setAccessibleName(tr("Scene"));
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setCacheMode(CacheBackground);
    setViewportUpdateMode(FullViewportUpdate);
    setAcceptDrops(true);
    setMouseTracking(true);

    connect(&project, &Project::storyChanged, this, &SceneView::refresh);
    connect(&project, &Project::selectionChanged, this, [this] {
        if (m_project.location() != m_model.location()) {
            m_tool->cancel();
            refresh();
        }
        viewport()->update();
    });
    connect(&project, &Project::mediaChanged, this, [this] {
        m_model.forgetPictures();
        resetCachedContent();
        refresh();
    });
    refresh();
}

SceneTool::Context SceneView::toolContext()
{
    return {m_project,
            m_model,
            this,
            [this] { return transform().m11(); },
            [this] { emit toolFinished(); },
            [this] { return m_modifiers; },
            [](const QString &) {},
            m_snaps};
}

void SceneView::setTool(SceneTool *tool)
{
    if (m_tool)
        m_tool->cancel();
    m_tool = tool;
    refresh();
}

void SceneView::refresh()
{
    m_model.refresh();
    const QRectF stage(QPointF(), m_model.isEmpty() ? QSizeF(1, 1) : m_model.size());
    // Things may stand partly beside the stage.
    const QRectF room = stage.adjusted(-16, -16, 16, 16);
    const std::string background = m_model.isEmpty() ? std::string() : m_model.background();
    if (std::exchange(m_background, background) != background || room != sceneRect()) {
        setSceneRect(room);
        resetCachedContent();
        if (m_fits)
            zoomToFit();
    }
    placeMarkers();
    if (m_tool)
        m_tool->followModel();
    viewport()->update();
}

void SceneView::placeMarkers()
{
    std::vector<const SceneModel::Piece *> pieces = m_model.allPieces();
    // Sorted by id, not by depth: a move may change the depth, and the focus must stay on the same thing.
    const auto things = pieces.begin() + std::ssize(m_model.pieces());
    std::sort(pieces.begin(), things,
              [](const auto *one, const auto *other) { return one->thing < other->thing; });
    while (m_markers.size() > std::ssize(pieces)) {
        ThingMarker *marker = m_markers.takeLast();
        if (marker->hasFocus())
            setFocus();
        marker->hide();
        marker->deleteLater();
    }
    while (m_markers.size() < std::ssize(pieces)) {
        auto *marker = new ThingMarker(m_project, viewport());
        setTabOrder(m_markers.isEmpty() ? static_cast<QWidget *>(this) : m_markers.last(), marker);
        marker->show();
        m_markers += marker;
    }
    for (qsizetype index = 0; const SceneModel::Piece *piece : pieces) {
        const Geometry &geometry = piece->geometry;
        m_markers[index++]->mark(piece->address, mapFromScene(m_model.outline(*piece)).boundingRect(),
                                 geometry.hasPosition ? geometry.box.topLeft() : geometry.corners.first());
    }
}

void SceneView::zoomBy(double factor)
{
    const double zoom = std::clamp(transform().m11() * factor, 0.05, 16.0);
    m_fits = false;
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setTransform(QTransform::fromScale(zoom, zoom));
    placeMarkers();
}

void SceneView::zoomToFit()
{
    m_fits = true;
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fitInView(sceneRect(), Qt::KeepAspectRatio);
    placeMarkers();
}

void SceneView::setShowsHidden(bool shows)
{
    m_model.setShowsHidden(shows);
    refresh();
}

void SceneView::setShowsGround(bool shows)
{
    m_model.setShowsGround(shows);
    refresh();
}

void SceneView::selectAll()
{
    QList<Address> addresses;
    std::ranges::transform(m_model.allPieces(), std::back_inserter(addresses), &SceneModel::Piece::address);
    if (!addresses.isEmpty())
        m_project.select(addresses, addresses.first());
}

void SceneView::toggleFading()
{
    if (const SceneModel::Piece *piece = m_model.selected())
        m_model.setFaded(piece->address, !piece->faded);
    refresh();
}

void SceneView::addItemFromFile()
{
    const QString path = browseForAsset(this, m_project.document().folder(), ValueKind::Picture);
    if (!path.isEmpty() && !m_model.isEmpty())
        addItem(m_project, m_model, path, onStage(viewport()->rect().center()));
}

void SceneView::addWalkerFromFile()
{
    const QString path = browseForAsset(this, m_project.document().folder(), ValueKind::Picture);
    const QString name = path.isEmpty()
                             ? QString()
                             : QInputDialog::getText(this, tr("New character"), tr("&Name:")).simplified();
    if (!name.isEmpty() && !m_model.isEmpty())
        addWalker(m_project, m_model, name, path,
                  {onStage(viewport()->rect().center()).x(), m_model.size().height() * 0.85});
}

QPointF SceneView::onStage(QPointF position) const
{
    return viewportTransform().inverted().map(position);
}

void SceneView::drawBackground(QPainter *painter, const QRectF &exposed)
{
    painter->fillRect(exposed.adjusted(-8, -8, 8, 8), QColor(0x1b, 0x1d, 0x24));
    if (m_model.isEmpty())
        return;
    setSmoothing(*painter, !m_model.world().story().config.theme.pixelArt);
    paintSprite(*painter, backgroundOf(m_model.world(), m_model.pictures()), m_model.pictures());
}

void SceneView::drawForeground(QPainter *painter, const QRectF & /*exposed*/)
{
    if (m_model.isEmpty()) {
        painter->resetTransform();
        painter->setPen(Qt::lightGray);
        painter->drawText(viewport()->rect(), Qt::AlignCenter, tr("There is no location to show."));
        return;
    }
    painter->setRenderHints(renderHints() | QPainter::TextAntialiasing);
    painter->setRenderHint(QPainter::SmoothPixmapTransform, !m_model.world().story().config.theme.pixelArt);
    Overlay overlay(*painter);
    paintLocation(overlay, m_model, m_project.selection() == m_model.location());
    m_tool->paint(overlay);
    overlay.paintCaptions();
}

void SceneView::forward(const QMouseEvent &event, void (SceneTool::*handler)(QPointF))
{
    m_modifiers = event.modifiers();
    if (!m_model.isEmpty())
        (m_tool->*handler)(onStage(event.position()));
}

void SceneView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        forward(*event, &SceneTool::press);
    m_pannedTo = event->pos();
    viewport()->update();
}

void SceneView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        forward(*event, &SceneTool::doubleClick);
    m_pannedTo = event->pos();
    viewport()->update();
}

void SceneView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        const QPoint way = event->pos() - std::exchange(m_pannedTo, event->pos());
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - way.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - way.y());
        placeMarkers();
    }
    forward(*event, &SceneTool::move);
    const Qt::CursorShape shape = m_tool->cursorAt(onStage(event->position()));
    viewport()->setCursor(shape);
    if (event->buttons() != Qt::NoButton || shape == Qt::CrossCursor)
        viewport()->update();
}

void SceneView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton) {
        forward(*event, &SceneTool::move);
        m_tool->release();
    }
    viewport()->update();
}

void SceneView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape) {
        m_tool->cancel();
        emit toolFinished();
    } else if (!m_tool->key(*event)) {
        QGraphicsView::keyPressEvent(event);
    }
    viewport()->update();
}

void SceneView::wheelEvent(QWheelEvent *event)
{
    if (!(event->modifiers() & Qt::ControlModifier)) {
        QGraphicsView::wheelEvent(event);
        placeMarkers();
        return;
    }
    const QPointF anchor = onStage(event->position());
    zoomBy(std::pow(1.25, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}));
    centerOn(onStage(QRectF(viewport()->rect()).center()) + anchor - onStage(event->position()));
}

void SceneView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    m_fits ? zoomToFit() : placeMarkers();
}

void SceneView::contextMenuEvent(QContextMenuEvent *event)
{
    QList<Address> others;
    if (event->reason() == QContextMenuEvent::Mouse) {
        const QPointF point = onStage(event->pos());
        const SceneModel::Piece *piece = pieceAt(m_model, point, toolContext().reach());
        if (piece && !m_project.selected().contains(piece->address))
            m_project.select(Address(piece->address));
        others = everythingAt(m_model, point);
    }
    QMenu menu(this);
    menu.addActions(actions());
    if (m_model.selected())
        others.removeAll(m_model.selected()->address);
    menu.addSeparator();
    for (const Address &address : std::as_const(others)) {
        const QString id = QString(address.last().id).replace(u"&"_s, u"&&"_s);
        menu.addAction(iconOf(tagAt(address)), tr("Select %1").arg(id), this,
                       [this, address] { m_project.select(address); });
    }
    menu.exec(event->globalPos());
}

void SceneView::dragEnterEvent(QDragEnterEvent *event)
{
    dragMoveEvent(event);
}

void SceneView::dragMoveEvent(QDragMoveEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!m_model.isEmpty()
                       && std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void SceneView::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QPointF centre = onStage(event->position());
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile() && !m_model.isEmpty())
            addItem(m_project, m_model, url.toLocalFile(), std::exchange(centre, centre + QPointF(24, 24)));
    }
}

} // namespace latchkey::editor
