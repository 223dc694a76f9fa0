#include "cli/overwrite.h"

#include "cli/tr.h"
#include "media/files/names.h"

#include <QFileInfo>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

QCommandLineOption forceOption()
{
    return QCommandLineOption(u"force"_s, Tr::tr("Replaces files that are in the way."));
}

Overwrite overwriteAsAsked(const Invocation &invocation)
{
    return invocation.isSet(forceOption()) ? Overwrite::Force : Overwrite::Refuse;
}

Result<void> checkOverwrite(const Invocation &invocation, const QString &path,
                            const IsExpendable &isExpendable)
{
    const QFileInfo file(path);
    if (invocation.isSet(forceOption()) || !file.isFile() || file.size() == 0
        || isExpendable(file.canonicalFilePath()))
        return {};
    return failure(Tr::tr("'%1' holds other work, which would be lost. Choose another name, or give --force.")
                       .arg(path));
}

void writeOutput(const Invocation &invocation, const QString &path, const QByteArray &content,
                 const IsExpendable &isExpendable)
{
    orFail(checkOverwrite(invocation, path, [&](const QString &old) {
        return (QFileInfo(old).size() == content.size() && readFile(old) == content)
               || (isExpendable && isExpendable(old));
    }));
    orFail(writeFile(path, content));
}

QString pathInStory(const StoryFile &story, const QString &name)
{
    if (const Result<QString> found = story.files->find(name))
        return story.files->displayPath(*found);
    for (QString part = name; !part.isEmpty(); part.truncate(part.lastIndexOf(u'/'))) {
        if (QFileInfo(story.files->displayPath(part)).isSymLink())
            fail(outsideStoryMessage(name));
    }
    QString path = story.files->displayPath(name);
    orFail(makeFolder(QFileInfo(path).path()));
    return path;
}

} // namespace latchkey::cli
