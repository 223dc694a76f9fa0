#include "format/voice/survey.h"

#include "format/tr.h"
#include "format/translation/storytranslation.h"
#include "media/files/names.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace latchkey {

using format::Tr;

tl::expected<Voiceover, Diagnostic> readVoiceover(const LoadedStory &story, const QString &language)
{
    const Files &files = *story.file.files;
    const QString own = QString::fromStdString(story.story.config.language);
    tl::expected<Voiceover, Diagnostic> original = Voiceover::read(story.story, files, own);
    if (language == own)
        return original;
    return Voiceover::read(loadStoryIn(story.file, language)->story, files, language,
                           original ? &*original : nullptr);
}

VoiceSurvey surveyVoices(const LoadedStory &story)
{
    VoiceSurvey survey;
    for (const QString &folder : voicedLanguages(*story.file.files)) {
        const QStringList known = storyLanguages(story.file)
                                  << QString::fromStdString(story.story.config.language);
        const auto language = std::ranges::find(known, foldedName(folder), foldedName);
        if (language == known.end()) {
            survey.findings.push_back(
                {.severity = Severity::Warning,
                 .message = Tr::tr("these recordings are not played, since '%1' is neither the story's "
                                   "'language' nor that of a translation")
                                .arg(folder),
                 .file = story.file.files->displayPath(lineListPath(folder))});
        } else if (auto voiceover = readVoiceover(story, *language)) {
            survey.voiceovers.push_back(std::move(*voiceover));
        } else {
            survey.findings.push_back(voiceover.error());
        }
    }
    return survey;
}

Diagnostic warningAt(const LoadedStory &story, const Utterance &utterance, const QString &message)
{
    const Document &document = story.document;
    const Node *config = document.root.child(Tag::Config);
    const Span span = document.sources.nameAt(utterance.place);
    Diagnostics diagnostics(document.sources);
    diagnostics.warning(span.isValid() ? span : (config ? *config : document.root).nameSpan, message);
    Diagnostic warning = diagnostics.take().front();
    // A chain of imports under each of hundreds of lines would bury them.
    warning.notes.clear();
    return warning;
}

std::vector<Diagnostic> staleRecordings(const LoadedStory &story, const Voiceover &voiceover)
{
    std::vector<Diagnostic> findings;
    for (const VoiceLine &line : voiceover.lines()) {
        if (line.state() == VoiceLine::State::Outdated)
            findings.push_back(
                warningAt(story, voiceover.utteranceOf(line),
                          Tr::tr("the recording '%1' is outdated: it says '%2', but the line is now '%3'")
                              .arg(line.file, excerpt(line.recordedWords), excerpt(line.words))));
    }

    const Files &files = *story.file.files;
    QSet<QString> named;
    for (const CrossReference::FileUse &use : story.crossReference.files)
        named.insert(foldedName(cleanName(use.name).value_or(QString())));
    QHash<QString, QString> words;
    for (const ListedLine &line : voiceover.list())
        words.insert(foldedName(line.name), line.words);
    for (const QString &path : voiceover.strayFiles()) {
        if (named.contains(foldedName(path)))
            continue;
        const QString said = words.value(foldedName(QFileInfo(path).completeBaseName()));
        findings.push_back(
            {.severity = Severity::Warning,
             .message = said.isEmpty()
                            ? Tr::tr("no line has this recording's name")
                            : Tr::tr("this recording of '%1' is no longer played").arg(excerpt(said)),
             .file = files.displayPath(path)});
    }
    return findings;
}

} // namespace latchkey
