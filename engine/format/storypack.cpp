#include "format/storypack.h"

#include "files/memoryfiles.h"
#include "files/names.h"
#include "files/packfiles.h"
#include "format/tr.h"

#include <QRegularExpression>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

QStringList filesOf(const LoadedStory &story)
{
    static const QRegularExpression belongs(
        uR"(\.(png|jpe?g|gif|webp|svgz?|swf|wav|mp3|ogg|ts|scenario|save)$|^(readme|licen[cs]e|copying|credits)[^/]*$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const StoryFile &file = story.file;
    QStringList paths = file.files->list().filter(belongs);
    paths.removeIf(isHidden);
    for (const Source &source : story.document.sources)
        paths += source.path();
    for (const CrossReference::FileUse &use : story.crossReference.files) {
        if (const Result<QString> path = file.files->find(use.name))
            paths += *path;
    }
    paths.removeDuplicates();
    return paths;
}

Result<void> packStory(const LoadedStory &story, const QString &outPath)
{
    const StoryFile &file = story.file;
    QStringList paths = filesOf(story);

    // A pack is opened as a folder is, so its main file needs one of the usual names.
    const QString main =
        file.mainPath.endsWith(u".story", Qt::CaseInsensitive) ? u"main.story"_s : u"story.xml"_s;
    paths.removeOne(file.mainPath);
    if (paths.contains(main, Qt::CaseInsensitive))
        return failure(
            Tr::tr("a pack needs the name '%1' for '%2', but the story uses another file of that name")
                .arg(main, file.mainPath));
    return file.files->read(file.mainPath).and_then([&](const QByteArray &content) {
        return writePack(MemoryFiles({{main, content}}, file.files), paths << main, outPath);
    });
}

} // namespace latchkey
