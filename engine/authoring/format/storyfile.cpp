#include "format/storyfile.h"

#include "format/tr.h"
#include "media/files/folderfiles.h"
#include "media/files/packfiles.h"

#include <QFileInfo>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

Result<QString> mainFileOf(const Files &files, const QString &shownPath)
{
    for (const QString &name : {u"story.xml"_s, u"main.story"_s}) {
        if (Result<QString> found = files.find(name))
            return found;
    }
    return failure(Tr::tr("'%1' holds neither story.xml nor main.story").arg(shownPath));
}

} // namespace

Result<StoryFile> StoryFile::open(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return failure(Tr::tr("there is no file or folder '%1'").arg(path));

    if (info.isDir()) {
        const auto files = std::make_shared<FolderFiles>(path);
        return mainFileOf(*files, path).map([&](const QString &main) {
            return StoryFile{files, main, info.canonicalFilePath() + u'/' + main};
        });
    }
    if (const QString suffix = info.suffix().toLower(); suffix == u"latchkey" || suffix == u"zip") {
        return PackFiles::open(path).and_then([&](const std::shared_ptr<PackFiles> &files) {
            return mainFileOf(*files, path).map([&](const QString &main) {
                return StoryFile{files, main, info.canonicalFilePath(), true};
            });
        });
    }
    // The user chose this link, so the story is where it leads.
    const QFileInfo file = info.isSymLink() ? QFileInfo(info.canonicalFilePath()) : info;
    return StoryFile{std::make_shared<FolderFiles>(file.path()), file.fileName(), info.canonicalFilePath()};
}

} // namespace latchkey
