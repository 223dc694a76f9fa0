#include "export/contents.h"

#include "console/commandtext.h"
#include "export/computednames.h"
#include "export/tr.h"
#include "format/translation/storytranslation.h"
#include "format/translation/translatedfiles.h"
#include "format/voice/survey.h"
#include "media/files/cutout.h"
#include "media/files/listing.h"
#include "media/files/names.h"
#include "media/picture.h"
#include "media/sound/sound.h"
#include "media/svg/svgfiles.h"
#include "scenario/scenario.h"

#include <algorithm>
#include <map>

namespace latchkey {

using pack::Tr;
using namespace Qt::StringLiterals;

namespace {

class Collector
{
public:
    explicit Collector(const LoadedStory &story)
        : m_story(story)
        , m_files(*story.file.files)
        , m_diagnostics(story.document.sources)
    {}

    StoryContents collect();

private:
    void listOwnFiles();
    void use(ValueKind kind, const QString &name, Span span);
    void useComputed(const ComputedName &name);
    const QStringList &filesFitting(const QRegularExpression &pattern, ValueKind kind);
    void addTranslation(const QString &language);
    [[nodiscard]] std::vector<Diagnostic> addRecordings();
    void addScenario(const QString &path);
    void addPackFile(const Written &name);

    const LoadedStory &m_story;
    const Files &m_files;
    Diagnostics m_diagnostics;
    StoryContents m_contents;
    QStringList m_ownFiles;
    std::set<QString> m_followed; ///< The pictures whose references have been added.
    std::set<QString> m_named;    ///< The file names that the cross reference lists.
    std::set<std::pair<Span, QString>> m_missing;
    std::map<std::pair<QString, ValueKind>, QStringList> m_fitting; ///< By pattern.
};

StoryContents Collector::collect()
{
    for (const Source &source : m_story.document.sources)
        m_contents.used.insert(source.path());
    listOwnFiles();
    for (const CrossReference::FileUse &file : m_story.crossReference.files) {
        m_named.insert(file.name);
        use(file.kind, file.name, file.span);
    }
    for (const ComputedName &name : computedNames(m_story.story))
        useComputed(name);
    m_contents.findings = addRecordings();

    const std::set<QString> certain = m_contents.used;
    for (const auto &[pattern, paths] : m_fitting) {
        for (const QString &path : paths)
            use(pattern.second, path, {});
    }
    std::ranges::set_difference(m_contents.used, certain,
                                std::inserter(m_contents.guessed, m_contents.guessed.end()));

    static const QRegularExpression notice(uR"(^(readme|licen[cs]e|copying|credits)(\.txt|\.md)?$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    for (const QString &path : std::as_const(m_ownFiles)) {
        if (isScenarioPath(path))
            addScenario(path);
        else if (path.contains(notice))
            m_contents.companions.insert(path);
    }
    for (const QString &language : storyLanguages(m_story.file))
        addTranslation(language);
    for (const Node *setting : m_story.document.root.inside(Tag::Config)) {
        if (setting->tag == Tag::PackFile && !setting->text.isBlank())
            addPackFile(setting->text);
    }
    std::ranges::move(m_diagnostics.take(), std::back_inserter(m_contents.findings));
    return std::move(m_contents);
}

/// Leaves out the folders that hold a story of their own, such as a backup.
void Collector::listOwnFiles()
{
    static const QRegularExpression mainFile(uR"(^(.+/)(story\.xml|main\.story)$)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    m_ownFiles = m_files.list();
    for (const QString &other : m_ownFiles.filter(mainFile)) {
        const QString folder = mainFile.match(other).captured(1);
        if (!m_contents.used.contains(other))
            m_ownFiles.removeIf([&](const QString &path) { return path.startsWith(folder); });
    }
}

void Collector::use(ValueKind kind, const QString &name, Span span)
{
    Cutout cutout = kind == ValueKind::Picture ? Cutout::named(name) : Cutout{name};
    const Result<QString> path = m_files.find(cutout.file);
    if (!path) {
        if (m_missing.emplace(span, cutout.file).second)
            m_diagnostics.error(span, path.error());
        return;
    }
    m_contents.used.insert(cutout.file = *path);
    if (kind == ValueKind::Picture || kind == ValueKind::Sound)
        (kind == ValueKind::Picture ? m_contents.pictures : m_contents.sounds).insert(cutout.name());
    if (kind != ValueKind::Picture || !m_followed.insert(*path).second)
        return;
    const SvgFiles inner = svgFilesOf(m_files, *path);
    m_contents.used.insert(inner.paths.begin(), inner.paths.end());
    // Two kinds of missing reference are not errors: those of a picture that was included on a guess, which
    // has no span, and web addresses, such as a font's.
    for (const QString &missing : inner.missing) {
        if (span.isValid() && !missing.startsWith(u"http:") && !missing.startsWith(u"https:"))
            m_diagnostics.error(span, Tr::tr("\"%1\" refers to \"%2\", which is not among the story's files.")
                                          .arg(name, excerpt(missing)));
    }
}

void Collector::useComputed(const ComputedName &name)
{
    const Span span = m_story.document.sources.nameAt(name.place);
    for (const QString &whole : name.spelledOut) {
        if (!m_named.contains(whole))
            use(name.kind, whole, span);
    }
    bool fitsAny = !name.spelledOut.isEmpty() || (name.derived.isEmpty() && name.patterns.isEmpty());
    for (const QString &derived : name.derived) {
        if (m_files.find(derived)) {
            use(name.kind, derived, span);
            fitsAny = true;
        }
    }
    for (const QRegularExpression &pattern : name.patterns)
        fitsAny |= !filesFitting(pattern, name.kind).isEmpty();
    if (!fitsAny)
        m_diagnostics.warning(span, Tr::tr("no file has a name that this action can compute"));
}

const QStringList &Collector::filesFitting(const QRegularExpression &pattern, ValueKind kind)
{
    const auto [entry, isNew] = m_fitting.try_emplace({pattern.pattern(), kind});
    if (isNew) {
        std::ranges::copy_if(
            std::as_const(m_ownFiles), std::back_inserter(entry->second), [&](const QString &path) {
                return foldedName(path).contains(pattern)
                       && (kind == ValueKind::Sound ? probeSound(m_files, path).has_value()
                                                    : probePicture(m_files, path).has_value());
            });
    }
    return entry->second;
}

void Collector::addTranslation(const QString &language)
{
    if (const Result<QString> path = m_files.find(translationPath(language)))
        m_contents.companions.insert(*path);
    const TranslatedFiles translated(m_story.file.files, language);
    for (const QString &path : translated.translatedPaths()) {
        if (!m_contents.used.contains(path))
            continue;
        const QStringList parts = svgFilesOf(translated, path).paths + QStringList(path);
        for (const QString &part : parts)
            m_contents.used.insert(translated.versionOf(part).value_or(part));
    }
}

/// Returns the problems found in the lists of voiced lines.
std::vector<Diagnostic> Collector::addRecordings()
{
    const VoiceSurvey survey = surveyVoices(m_story);
    for (const Voiceover &voiceover : survey.voiceovers) {
        if (const Result<QString> list = m_files.find(lineListPath(voiceover.language())))
            m_contents.companions.insert(*list);
        for (const VoiceLine &line : voiceover.lines()) {
            if (!line.file.isEmpty() && !line.hasOwnVoice)
                use(ValueKind::Sound, line.file, {});
        }
    }
    return survey.findings;
}

// A save that is missing is left to `test`: the scenario may expect that.
void Collector::addScenario(const QString &path)
{
    m_contents.companions.insert(path);
    std::set<QString> inMemory;
    for (const Written &line : scenarioLines(Source(path, path, m_files.read(path).value_or(QByteArray())))) {
        const QStringList words = splitWords(line.value).value_or(QStringList());
        const QString command = words.value(0).toLower();
        const QString name = words.mid(1).join(u' ');
        if (command == u"save") {
            inMemory.insert(foldedName(name));
        } else if (command == u"load" && !inMemory.contains(foldedName(name))) {
            if (const Result<QString> save = m_files.find(name))
                m_contents.companions.insert(*save);
        }
    }
}

void Collector::addPackFile(const Written &name)
{
    if (const Result<QStringList> paths = findFileOrFolder(m_files, name.collapsed()))
        m_contents.companions.insert(paths->begin(), paths->end());
    else
        m_diagnostics.error(name.span, paths.error());
}

} // namespace

QStringList StoryContents::paths() const
{
    QStringList all;
    std::ranges::set_union(used, companions, std::back_inserter(all));
    return all;
}

StoryContents contentsOf(const LoadedStory &story)
{
    return Collector(story).collect();
}

StoryContents contentsToShip(const LoadedStory &story)
{
    StoryContents contents = contentsOf(story);
    std::ranges::move(checkTranslations(story), std::back_inserter(contents.findings));
    return contents;
}

} // namespace latchkey
