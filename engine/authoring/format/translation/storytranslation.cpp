#include "format/translation/storytranslation.h"

#include "format/tr.h"
#include "format/translation/defaultreplies.h"
#include "format/translation/placeholders.h"
#include "format/translation/tsfile.h"

#include <QLocale>

#include <algorithm>
#include <map>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

constexpr QLatin1StringView folder = "translations"_L1;

/// Why \a message is not used, if that is so.
std::optional<Diagnostic> findingAbout(const TsMessage &message)
{
    if (message.state() == TsMessage::State::Vanished)
        return std::nullopt;
    if (message.hasPluralForms()) {
        return Diagnostic{Severity::Warning,
                          Tr::tr("the translation of '%1' has plural forms, which the story does not use")
                              .arg(excerpt(message.source()))};
    }
    const QString translation = message.translation();
    const QString fault = translation.isEmpty() ? QString() : placeholderFault(message.source(), translation);
    // What was taken over from a reworded text is only an offer, and nobody's mistake.
    const bool isOffer = message.state() == TsMessage::State::Unfinished && !message.oldSource().isEmpty();
    return fault.isEmpty() ? std::nullopt
                           : std::optional(Diagnostic{isOffer ? Severity::Warning : Severity::Error, fault});
}

QString closestLanguage(const QStringList &offered, const QString &language)
{
    const QString wanted = language.isEmpty() ? QLocale().uiLanguages().value(0) : language;
    for (QStringList parts = QString(wanted).replace(u'-', u'_').split(u'_'); !parts.isEmpty();
         parts.removeLast()) {
        for (const QString &candidate : offered) {
            if (QString(candidate).replace(u'-', u'_').compare(parts.join(u'_'), Qt::CaseInsensitive) == 0)
                return candidate;
        }
    }
    return {};
}

} // namespace

QString translationPath(const QString &language)
{
    return u"%1/%2.ts"_s.arg(folder, language);
}

QStringList storyLanguages(const StoryFile &file)
{
    QStringList languages;
    for (const QString &path : file.files->list(folder)) {
        const QString name = path.section(u'/', 1);
        if (name.endsWith(u".ts", Qt::CaseInsensitive) && !name.contains(u'/') && !name.startsWith(u'.'))
            languages += name.chopped(3);
    }
    return languages;
}

tl::expected<TsFile, Diagnostic> readTranslation(const StoryFile &file, const QString &language)
{
    const QString path = translationPath(language);
    const QString shown = file.files->displayPath(path);
    const Result<QByteArray> bytes = file.files->read(path);
    if (!bytes)
        return tl::unexpected(Diagnostic{.message = bytes.error(), .file = shown});
    return TsFile::read(Source(path, shown, *bytes));
}

Translator storyTranslator(const StoryFile &file, const QString &language)
{
    const QString chosen = closestLanguage(storyLanguages(file), language);
    if (chosen.isEmpty())
        return {};
    QHash<QString, QString> texts;
    for (const DefaultReply &reply : defaultReplies(chosen))
        texts.insert(reply.english, reply.text);
    // Of several entries for one text, the last of the most finished holds.
    const TsFile translations = readTranslation(file, chosen).value_or(TsFile());
    std::multimap<TsMessage::State, TsMessage> byState;
    for (const TsMessage &message : translations.messages())
        byState.emplace(message.state(), message);
    for (const auto &[state, message] : byState) {
        const QString source = message.source();
        const QString translation = message.translation();
        if (!translation.isEmpty() && placeholderFault(source, translation).isEmpty())
            texts.insert(source, translation);
    }
    return [texts](const QString &source, Span) {
        const auto found = texts.constFind(source);
        return found == texts.cend() ? std::nullopt : std::optional(*found);
    };
}

StoryPtr loadStoryIn(const StoryFile &file, const QString &language)
{
    return loadStory(file, storyTranslator(file, language), closestLanguage(storyLanguages(file), language));
}

std::vector<Diagnostic> checkTranslations(const StoryFile &file)
{
    std::vector<Diagnostic> findings;
    for (const QString &language : storyLanguages(file)) {
        const auto read = readTranslation(file, language);
        if (!read) {
            findings.push_back(read.error());
            continue;
        }
        for (const TsMessage &message : read->messages()) {
            if (std::optional<Diagnostic> finding = findingAbout(message)) {
                finding->file = file.files->displayPath(translationPath(language));
                finding->line = message.line();
                finding->column = 1;
                findings.push_back(std::move(*finding));
            }
        }
    }
    return findings;
}

} // namespace latchkey
