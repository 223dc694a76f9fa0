#include "support/stories.h"

#include "media/files/memoryfiles.h"
#include "media/painting/storypictures.h"

namespace latchkey::test {

using namespace Qt::StringLiterals;

StoryPtr storyFrom(const QByteArray &xml, QHash<QString, QByteArray> others)
{
    others.insert(u"story.xml"_s, xml);
    return loadStory({std::make_shared<MemoryFiles>(std::move(others)), u"story.xml"_s});
}

StoryPtr scriptFrom(const QByteArray &script, QHash<QString, QByteArray> others)
{
    others.insert(u"main.story"_s, script);
    return loadStory({std::make_shared<MemoryFiles>(std::move(others)), u"main.story"_s});
}

StoryPtr storyAt(const QString &path)
{
    const Result<StoryFile> file = StoryFile::open(path);
    if (!file)
        qFatal("%s", qPrintable(file.error()));
    return loadStory(*file);
}

PicturesPtr picturesOf(const StoryPtr &story)
{
    return std::make_shared<StoryPictures>(story->file.files);
}

QString findings(const std::vector<Diagnostic> &diagnostics)
{
    QStringList lines;
    for (const Diagnostic &diagnostic : diagnostics)
        lines += diagnostic.toString().mid(diagnostic.file.size() + 1);
    return lines.join(u'\n');
}

QString transcript(Console &console, const QString &lines)
{
    QStringList said;
    for (const QString &line : lines.split(u"; "_s, Qt::SkipEmptyParts)) {
        const Turn turn = console.enter(line);
        said += turn.refusal ? QStringList(u"refused: "_s + *turn.refusal) : turn.messages();
    }
    return said.join(u'|');
}

} // namespace latchkey::test
