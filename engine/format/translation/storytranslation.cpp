#include "format/translation/storytranslation.h"

#include "format/tr.h"
#include "format/translation/defaultreplies.h"

#include <QLocale>
#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

constexpr QLatin1StringView folder = "translations"_L1;

tl::expected<TsFile, Diagnostic> readTranslation(const Files &files, const QString &language)
{
    const QString path = translationPath(language);
    const Result<QByteArray> bytes = files.read(path);
    if (!bytes)
        return tl::unexpected(Diagnostic{.message = bytes.error(), .file = files.displayPath(path)});
    return TsFile::read(Source(path, files.displayPath(path), *bytes));
}

/// As written, by what they compute: quoted texts in them are the translator's to change, other than
/// those that the game's logic reads: a function's first argument, a table's key, and a side of a comparison.
QMap<QString, QString> placeholders(const QString &text)
{
    static const QRegularExpression placeholder(uR"((?<!\$)\$\{(?:[^{}'"]|'[^']*'|"[^"]*")*+\})"_s);
    static const QRegularExpression space(uR"(\s)"_s);
    static const QRegularExpression shownText(
        uR"((lookup\((?2),(?2)|(?<=\w)(?<!choose)\(('[^']*'|"[^"]*")|[=<>](?2)|(?2)(?=[=<>]))|(?2))"_s,
        QRegularExpression::CaseInsensitiveOption);
    QMap<QString, QString> found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found.insert(match.captured().remove(space).replace(shownText, uR"(\1)"_s), match.captured());
    return found;
}

/// Empty if there is none.
QString placeholderFault(const TsFile::Message &message)
{
    if (!message.source.contains(u"${") && !message.translation.contains(u"${"))
        return {};
    const QMap<QString, QString> wanted = placeholders(message.source);
    const QMap<QString, QString> given = placeholders(message.translation);
    for (const auto &[key, written] : given.asKeyValueRange()) {
        if (!wanted.contains(key))
            return Tr::tr("the translation has '%1', which '%2' does not")
                .arg(excerpt(written), excerpt(message.source));
    }
    for (const auto &[key, written] : wanted.asKeyValueRange()) {
        if (!given.contains(key))
            return Tr::tr("the translation of '%2' lacks '%1'")
                .arg(excerpt(written), excerpt(message.source));
    }
    return {};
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

Translator storyTranslator(const StoryFile &file, const QString &language)
{
    const QString chosen = closestLanguage(storyLanguages(file), language);
    if (chosen.isEmpty())
        return {};
    QHash<QString, QString> texts;
    for (const DefaultReply &reply : defaultReplies(chosen))
        texts.insert(reply.english, reply.text);
    for (const TsFile::Message &message : readTranslation(*file.files, chosen).value_or(TsFile()).messages) {
        if (!message.translation.isEmpty() && placeholderFault(message).isEmpty())
            texts.insert(message.source, message.translation);
    }
    return [texts](const QString &source, Span) {
        const auto found = texts.constFind(source);
        return found == texts.cend() ? std::nullopt : std::optional(*found);
    };
}

std::vector<Diagnostic> checkTranslations(const StoryFile &file)
{
    std::vector<Diagnostic> findings;
    for (const QString &language : storyLanguages(file)) {
        const auto read = readTranslation(*file.files, language);
        if (!read) {
            findings.push_back(read.error());
            continue;
        }
        for (const TsFile::Message &message : read->messages) {
            const bool inUse =
                !message.translation.isEmpty() && message.type != u"vanished" && message.type != u"obsolete";
            if (const QString fault = inUse ? placeholderFault(message) : QString(); !fault.isEmpty()) {
                findings.push_back({.message = fault,
                                    .file = file.files->displayPath(translationPath(language)),
                                    .line = message.line,
                                    .column = 1});
            }
        }
    }
    return findings;
}

TsFile updateTranslation(const StoryFile &file, TsFile known)
{
    std::vector<std::pair<Span, QString>> uses;
    const StoryPtr story = loadStory(file, [&](const QString &source, Span span) {
        if (span.isValid()) // A default reply stands nowhere in the story.
            uses.emplace_back(span, source);
        return std::optional<QString>();
    });
    std::ranges::stable_sort(uses, {}, &std::pair<Span, QString>::first);

    QHash<QString, TsFile::Message> earlier;
    for (const TsFile::Message &message : known.messages) {
        if (earlier.value(message.source).translation.isEmpty())
            earlier.insert(message.source, message);
    }
    TsFile updated{known.language, QString::fromStdString(story->story.config.language)};
    QHash<QString, std::size_t> positions;
    for (const auto &[span, source] : uses) {
        if (!positions.contains(source)) {
            TsFile::Message message = earlier.value(source, {.source = source});
            if (!message.type.isEmpty() || message.translation.isEmpty())
                message.type = u"unfinished"_s;
            positions.insert(source, updated.messages.size());
            updated.messages.push_back(std::move(message));
        }
        const Place place = story->document.sources.place(span);
        updated.messages[positions.value(source)].locations.push_back(
            {u"../"_s + story->document.sources[static_cast<int>(place.file)].path(),
             static_cast<int>(place.line)});
    }
    for (TsFile::Message &message : known.messages) {
        if (!positions.contains(message.source)
            && !(message.translation + message.translatorComment).isEmpty()) {
            message.type = u"vanished"_s;
            updated.messages.push_back(std::move(message));
        }
    }
    return updated;
}

} // namespace latchkey
