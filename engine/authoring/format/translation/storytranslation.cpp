#include "format/translation/storytranslation.h"

#include "format/translation/catalogue.h"
#include "format/translation/defaultreplies.h"

#include <map>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

/// Collects what is wrong with the entries of one file.
class EntryChecker
{
public:
    EntryChecker(const TsFile &file, const QString &language, QString displayPath)
        : m_catalogue(file, language)
        , m_displayPath(std::move(displayPath))
    {}

    void check(const TextUse &use)
    {
        for (const TsMessage &entry : m_catalogue.entriesFor(use)) {
            if (entry.state() == TsMessage::State::Vanished || !entry.isTranslated())
                continue;
            if (const auto translation = m_catalogue.read(entry, use); !translation)
                m_findings.try_emplace({entry.line(), translation.error().message},
                                       translation.error().severity);
        }
    }

    void report(std::vector<Diagnostic> &findings) const
    {
        for (const auto &[finding, severity] : m_findings)
            findings.push_back({severity, finding.second, m_displayPath, finding.first, 1});
    }

private:
    Catalogue m_catalogue;
    QString m_displayPath;
    std::map<std::pair<int, QString>, Severity> m_findings; ///< By line and message.
};

} // namespace

QString translationPath(const QString &language)
{
    return u"%1/%2.ts"_s.arg(translationsFolder, language);
}

QStringList storyLanguages(const StoryFile &file)
{
    QStringList languages;
    for (const QString &path : file.files->list(translationsFolder)) {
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

QString nearestTranslation(const StoryFile &file, const QString &own, const QStringList &wanted)
{
    if (wanted.isEmpty())
        return {};
    const QStringList translations = storyLanguages(file);
    const QStringList offered = translations + QStringList(own.isEmpty() ? u"en"_s : own);
    return translations.value(nearestLanguage(wanted, offered).value_or(-1));
}

Translator storyTranslator(const StoryFile &file, const QString &language)
{
    QHash<QString, QString> replies;
    for (const DefaultReply &reply : defaultReplies(language))
        replies.insert(reply.english, reply.text);
    return [replies, catalogue = Catalogue(readTranslation(file, language).value_or(TsFile()), language)](
               const TextUse &use) {
        std::optional<Translation> translation = catalogue.translate(use);
        if (!translation && replies.contains(use.text))
            translation = Translation{{replies[use.text]}};
        return translation;
    };
}

void forEachText(const LoadedStory &story, const std::function<void(const TextUse &)> &visit)
{
    const auto keep = [&](const TextUse &use) {
        if (use.span.isValid()) // A default reply stands nowhere in the story.
            visit(use);
        return std::optional<Translation>();
    };
    Diagnostics known(story.document.sources);
    std::ignore = compile(story.document, keep, known);
}

std::vector<Diagnostic> checkTranslations(const LoadedStory &story)
{
    std::vector<Diagnostic> findings;
    std::vector<EntryChecker> checkers;
    for (const QString &language : storyLanguages(story.file)) {
        if (const auto file = readTranslation(story.file, language))
            checkers.emplace_back(*file, language, story.file.files->displayPath(translationPath(language)));
        else
            findings.push_back(file.error());
    }
    if (checkers.empty())
        return findings;
    forEachText(story, [&](const TextUse &use) {
        for (EntryChecker &checker : checkers)
            checker.check(use);
    });
    for (const EntryChecker &checker : checkers)
        checker.report(findings);
    return findings;
}

} // namespace latchkey
