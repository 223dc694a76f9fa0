#include "export/storypack.h"

#include "export/tr.h"
#include "format/script/scriptreader.h"
#include "media/files/memoryfiles.h"
#include "media/files/packfiles.h"

#include <algorithm>

namespace latchkey {

using pack::Tr;
using namespace Qt::StringLiterals;

Result<void> packStory(const StoryFile &file, QStringList paths, const QString &outPath)
{
    // A pack is opened as a folder is, so its main file needs one of the usual names, and must not be hidden.
    const QString main = isScriptPath(file.mainPath) ? u"main.story"_s : u"story.xml"_s;
    paths.removeOne(file.mainPath);
    for (const QString &name : {main, u"story.xml"_s}) {
        if (paths.contains(name, Qt::CaseInsensitive))
            return failure(
                Tr::tr("a pack needs the name '%1' for '%2', but the story uses another file of that name")
                    .arg(name, file.mainPath));
    }
    return file.files->read(file.mainPath).and_then([&](const QByteArray &content) {
        return writePack(MemoryFiles({{main, content}}, file.files), paths << main, outPath);
    });
}

bool isSameStory(const LoadedStory &one, const LoadedStory &other)
{
    for (const auto mark : {&Config::id, &Config::title}) {
        if (!(one.story.config.*mark).empty() && !(other.story.config.*mark).empty())
            return one.story.config.*mark == other.story.config.*mark;
    }
    const QStringList ids = one.names.locations.keys();
    return 2
               * std::ranges::count_if(ids,
                                       [&](const QString &id) { return other.names.locations.contains(id); })
           > ids.size();
}

} // namespace latchkey
