#include "cli/subcommands.h"

#include "cli/tr.h"
#include "files/diskfile.h"
#include "files/names.h"
#include "format/translation/storytranslation.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

TsFile earlierWork(const QString &path, const QString &language)
{
    if (!QFileInfo::exists(path))
        return {language};
    auto file = TsFile::read(Source(path, path, orFail(readFile(path))));
    if (!file) {
        printDiagnostics({file.error()});
        throw Exit{Status::Unusable};
    }
    file->language = language;
    return *file;
}

/// Where to write the story's file \a name. A link that the story brought along must not lead the writing
/// away.
QString pathInStory(const StoryFile &story, const QString &name)
{
    if (const Result<QString> found = story.files->find(name))
        return story.files->displayPath(*found);
    QString path = story.files->displayPath(name);
    const QFileInfo folder(QFileInfo(path).path());
    if (QFileInfo(path).isSymLink() || folder.isSymLink())
        fail(outsideStoryMessage(name));
    QDir().mkpath(folder.filePath());
    return path;
}

} // namespace

Status translate(Invocation &invocation)
{
    static const QRegularExpression languageCode(u"^[a-z]{2,3}([_-][A-Za-z0-9]+)*$"_s);
    const QStringList arguments = invocation.parse({outputOption()}, 2, 2);
    const QString &language = arguments[1];
    if (!languageCode.match(language).hasMatch()
        || QLocale::codeToLanguage(language.left(3).remove(u'_').remove(u'-')) == QLocale::AnyLanguage)
        fail(Tr::tr("'%1' is not the code of a language, such as de or pt_BR").arg(language));

    const StoryFile file = loadPlayable(arguments[0])->file;
    QString path = invocation.value(outputOption());
    if (path.isEmpty() && file.packed)
        path = invocation.required(outputOption());
    if (path.isEmpty())
        path = pathInStory(file, translationPath(language));

    const TsFile updated = updateTranslation(file, earlierWork(path, language));
    orFail(writeFile(path, updated.toXml()));
    const auto count = [&](const QString &type) {
        return QString::number(std::ranges::count(updated.messages, type, &TsFile::Message::type));
    };
    printResult(Tr::tr("%1: %2 finished, %3 to do, %4 no longer used\n")
                    .arg(printable(path), count({}), count(u"unfinished"_s), count(u"vanished"_s)));
    return Status::Fine;
}

} // namespace latchkey::cli
