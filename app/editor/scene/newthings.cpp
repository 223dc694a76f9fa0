#include "editor/scene/newthings.h"

#include "editor/outline/hero.h"
#include "editor/outline/newelement.h"
#include "editor/project/importing.h"
#include "editor/scene/snapping.h"
#include "editor/tr.h"
#include "media/files/folderfiles.h"

namespace latchkey::editor {

using namespace Qt::StringLiterals;

void addItem(Project &project, const SceneModel &model, const QString &path, QPointF centre)
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    const Result<PictureInfo> picture = probePicture(FolderFiles(file.path()), file.fileName());
    const Result<QString> name = picture.and_then([&](const PictureInfo &) {
        return importAsset(project.document().folder(), path, ValueKind::Picture);
    });
    if (!name) {
        emit project.noticePosted(name.error());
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

void addWalker(Project &project, const SceneModel &model, const QString &name, const QString &path,
               QPointF feet)
{
    const Result<QString> picture = importAsset(project.document().folder(), path, ValueKind::Picture);
    if (!picture) {
        emit project.noticePosted(picture.error());
        return;
    }
    const QPointF place = Snapper(model, std::numeric_limits<double>::infinity()).ontoFloor(feet);
    const Values values = Values{{u"location"_s, locationIdOf(model.location())}} + position(place)
                          + Values{{u"picture"_s, *picture}};
    const bool hasHero = static_cast<bool>(model.world().hero());
    Edits edits(project);
    edits.asOneStep(Tr::tr("Add %1").arg(name), [&] {
        return edits.add({}, namedDraft(project, {}, Tag::Character, name, values))
               && (hasHero || setHero(project, Address(project.selection())));
    });
}

} // namespace latchkey::editor
