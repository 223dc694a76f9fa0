#include "cli/subcommands.h"

#include "cli/fileprobes.h"
#include "cli/overwrite.h"
#include "cli/tr.h"
#include "format/translation/storytranslation.h"
#include "format/translation/updating.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

/// Whether one is the other, or a regional form of it: Linguist writes "de_DE" for "de".
bool isSameLanguage(const QString &one, const QString &other)
{
    const auto normal = [](const QString &code) { return code.toLower().replace(u'-', u'_') + u'_'; };
    return normal(one).startsWith(normal(other)) || normal(other).startsWith(normal(one));
}

/// Whether \a file, at \a path, is the translation of \a story into \a language, and of nothing else.
bool isMatchingTranslation(const TsFile &file, const QString &path, const LoadedStory &story,
                           const QString &language)
{
    const auto isTranslationOf = [&](const QString &mainFile) {
        return isSameFile(QFileInfo(path).path(),
                          QFileInfo(QFileInfo(mainFile).dir(), translationPath({})).path());
    };
    const QStringList around = storiesAround(path);
    if (isTranslationOf(story.file.origin) && !story.file.packed)
        return QFileInfo(path).completeBaseName().compare(language, Qt::CaseInsensitive) == 0;
    return std::ranges::none_of(around, isTranslationOf)
           && (file.language().isEmpty() || isSameLanguage(file.language(), language))
           && !isOfAnotherStory(story, file);
}

/// Reads the translation to update. With --force, an unreadable file counts as empty.
TsFile existingTranslation(const Invocation &invocation, const QString &path, const LoadedStory &story,
                           const QString &language)
{
    if (QFileInfo(path).size() == 0)
        return {};
    const auto file = TsFile::read(Source(path, path, orFail(readFile(path))));
    if (!file && !invocation.isSet(forceOption()))
        printDiagnostics({file.error()});
    orFail(checkOverwrite(invocation, path, [&](const QString &old) {
        return file && isMatchingTranslation(*file, old, story, language);
    }));
    return file.value_or(TsFile());
}

} // namespace

Status translate(Invocation &invocation)
{
    const QCommandLineOption splitOption(
        u"split"_s, Tr::tr("Gives this text an entry of its own for each place where it stands."), u"TEXT"_s);
    const QStringList arguments = invocation.parse({outputOption(), forceOption(), splitOption}, 2, 2);
    const QString &language = arguments[1];
    if (!isLanguageCode(language))
        fail(Tr::tr("'%1' is not the code of a language, such as de or pt_BR").arg(language));

    const StoryPtr story = loadPlayable(arguments[0]);
    const StoryFile &file = story->file;
    QString path = invocation.value(outputOption());
    if (path.isEmpty() && file.packed)
        path = invocation.required(outputOption());
    if (path.isEmpty())
        path = pathInStory(file, translationPath(language));

    TsFile translation = existingTranslation(invocation, path, *story, language);
    translation.setLanguages(isSameLanguage(translation.language(), language) ? translation.language()
                                                                              : language,
                             QString::fromStdString(story->story.config.language));
    updateTranslation(*story, translation);
    if (const QString text = invocation.value(splitOption);
        invocation.isSet(splitOption) && !splitByPlace(*story, translation, text))
        fail(Tr::tr("the story has no text '%1'").arg(excerpt(text)));
    orFail(writeFile(path, translation.toXml()));

    using enum TsMessage::State;
    const auto count = [messages = translation.messages()](TsMessage::State state) {
        return QString::number(std::ranges::count(messages, state, &TsMessage::state));
    };
    printResult(Tr::tr("%1: %2 finished, %3 to do, %4 no longer used\n")
                    .arg(printable(path), count(Finished), count(Unfinished), count(Vanished)));
    return Status::Fine;
}

} // namespace latchkey::cli
