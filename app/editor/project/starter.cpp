#include "editor/project/starter.h"

#include "editor/tr.h"
#include "format/storyfile.h"
#include "media/files/diskfile.h"
#include "media/files/folderfiles.h"

#include <QDirIterator>
#include <QUuid>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

Result<void> writeStarterStory(const QString &folder, Starter kind, Overwrite overwrite)
{
    const bool mustBeFree = overwrite == Overwrite::Refuse;
    const QDir starter(kind == Starter::Walking ? u":/walkingstarter"_s : u":/starter"_s);
    QStringList paths;
    for (QDirIterator files(starter.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths += starter.relativeFilePath(files.next());

    const QDir target(folder);
    if (mustBeFree && target.exists() && StoryFile::open(folder))
        return failure(Tr::tr("'%1' holds a story already").arg(folder));
    for (const QString &path : std::as_const(paths)) {
        if (const QFileInfo there(target.filePath(path));
            mustBeFree && (there.exists() || there.isSymLink() || FolderFiles(folder).find(path)))
            return failure(Tr::tr("'%1' exists already").arg(there.filePath()));
    }
    for (const QString &path : std::as_const(paths)) {
        if (Result<void> made = makeFolder(QFileInfo(target.filePath(path)).path()); !made)
            return made;
    }
    const QByteArray id = QUuid::createUuid().toByteArray(QUuid::WithoutBraces);
    for (const QString &path : std::as_const(paths)) {
        Result<void> written = readFile(starter.filePath(path)).and_then([&](QByteArray content) {
            return writeFile(target.filePath(path), content.replace("STORY_ID", id));
        });
        if (!written)
            return written;
    }
    return {};
}

} // namespace latchkey::editor
