#include "editor/scene/drawingtools.h"

#include "editor/outline/newelement.h"
#include "editor/project/assets.h"
#include "editor/scene/scenepainting.h"
#include "editor/tr.h"
#include "media/files/folderfiles.h"

#include <QKeyEvent>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

Values position(QPointF point)
{
    return {{u"x"_s, spelled(point.x())}, {u"y"_s, spelled(point.y())}};
}

QRectF spanned(const QLineF &diagonal)
{
    return QRectF(diagonal.p1(), diagonal.p2()).normalized();
}

} // namespace

RectangleTool::RectangleTool(Context context, Tag tag)
    : SceneTool(std::move(context))
    , m_tag(tag)
{}

QString RectangleTool::hint() const
{
    return m_tag == Tag::Label ? Tr::tr("Drag a rectangle where the text should stand.")
                               : Tr::tr("Drag a rectangle around what the player should be able to click.");
}

void RectangleTool::press(QPointF point)
{
    m_diagonal = QLineF(point.toPoint(), point.toPoint());
}

void RectangleTool::move(QPointF point)
{
    if (m_diagonal)
        m_diagonal->setP2(point.toPoint());
}

void RectangleTool::release()
{
    if (m_diagonal && !context().areClose(m_diagonal->p1(), m_diagonal->p2())
        && !spanned(*m_diagonal).isEmpty()) {
        const QRectF box = spanned(*m_diagonal);
        const Values size{{u"width"_s, spelled(box.width())}, {u"height"_s, spelled(box.height())}};
        if (askAndAdd(context().view, context().project, Address(context().model.location()), m_tag,
                      position(box.topLeft()) + size))
            context().finish();
    }
    cancel();
}

void RectangleTool::paint(QPainter &painter) const
{
    if (m_diagonal)
        paintOutline(painter, spanned(*m_diagonal), true);
}

QString PolygonTool::hint() const
{
    return Tr::tr("Click each corner, then the first one again, or press Enter.");
}

void PolygonTool::press(QPointF point)
{
    m_pointer = point;
    if (m_corners.size() >= 3 && context().areClose(point, m_corners.first()))
        close();
    else
        m_corners += point.toPoint();
}

void PolygonTool::doubleClick(QPointF point)
{
    if (!m_corners.isEmpty() && context().areClose(point, m_corners.last()))
        close();
    else
        press(point);
}

bool PolygonTool::key(const QKeyEvent &event)
{
    if (event.key() == Qt::Key_Backspace && !m_corners.isEmpty())
        m_corners.removeLast();
    else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        close();
    else
        return false;
    return true;
}

void PolygonTool::close()
{
    if (m_corners.size() < 3)
        return;
    const QPointF origin = m_corners.boundingRect().topLeft();
    const Values points{{u"points"_s, spelled(m_corners.translated(-origin))}};
    if (askAndAdd(context().view, context().project, Address(context().model.location()), Tag::Hitbox,
                  position(origin) + points))
        context().finish();
    cancel();
}

void PolygonTool::paint(QPainter &painter) const
{
    if (!m_corners.isEmpty())
        paintOutline(painter, QPolygonF(m_corners) << m_pointer, true);
}

void addItem(Project &project, const SceneModel &model, const QString &path, QPointF centre)
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    const Result<PictureInfo> picture = probePicture(FolderFiles(file.path()), file.fileName());
    const Result<QString> name = picture.and_then([&](const PictureInfo &) {
        return importAsset(project.document().folder(), path, ValueKind::Picture);
    });
    if (!name) {
        emit project.noticed(name.error());
        return;
    }
    QString title = QFileInfo(path).completeBaseName().replace(u'_', u' ').replace(u'-', u' ').simplified();
    title = title.left(1).toUpper() + title.mid(1);
    const QPoint corner = (centre - QRectF(QPointF(), picture->stageSize).center()).toPoint();
    const Values values = position(corner) + Values{{u"picture"_s, *name}, {u"take"_s, u"1"_s}};
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the edit rebuilds the model.
    const Address location = model.location();
    Edits(project).add(location, namedDraft(project, location, Tag::WorldItem, title, values));
}

} // namespace latchkey::editor
