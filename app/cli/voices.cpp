#include "cli/subcommands.h"

#include "cli/overwrite.h"
#include "cli/tr.h"
#include "format/translation/storytranslation.h"
#include "format/voice/actorscripts.h"
#include "format/voice/survey.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

using LineState = VoiceLine::State;

Voiceover voiceoverIn(const LoadedStory &story, const QString &language)
{
    tl::expected<Voiceover, Diagnostic> voiceover = readVoiceover(story, language);
    if (!voiceover) {
        printDiagnostics({voiceover.error()});
        throw Exit{Status::Unusable, voiceover.error().toString()};
    }
    return std::move(*voiceover);
}

/// Writes the list and the scripts, or nothing if one of them would replace other work.
void writeFiles(const Invocation &invocation, const LoadedStory &story, const Voiceover &voiceover,
                const Voiceover *original)
{
    const auto isScript = [](const QString &path) {
        return isUntouchedScript(readFile(path).value_or(QByteArray()));
    };
    const QString listPath = pathInStory(story.file, lineListPath(voiceover.language()));
    const QDir folder = QFileInfo(listPath).dir();
    const QMap<QString, QByteArray> scripts = actorScripts(story.title(), voiceover, original);
    std::map<QString, QByteArray> outputs;
    for (const auto &[name, script] : scripts.asKeyValueRange()) {
        const QString path = pathInStory(story.file, voiceFolder(voiceover.language()) + u'/' + name);
        orFail(checkOverwrite(invocation, path, isScript));
        outputs.emplace(path, script);
    }

    orFail(writeFile(listPath, toJsonLines(voiceover.list())));
    for (const auto &[path, script] : outputs)
        orFail(writeFile(path, script));
    // Remove the scripts of speakers who are no longer in the story, so that nobody records them.
    for (const QFileInfo &old : folder.entryInfoList({u"*.txt"_s}, QDir::Files | QDir::NoSymLinks)) {
        if (!outputs.contains(old.filePath()) && isScript(old.filePath()))
            QFile::remove(old.filePath());
    }
}

void printReport(const LoadedStory &story, const Voiceover &voiceover)
{
    std::vector<Diagnostic> findings;
    std::map<QString, std::map<LineState, int>> counts;
    for (const VoiceLine &line : voiceover.lines()) {
        ++counts[stemOfRole(line.role)][line.state()];
        if (line.state() == LineState::Missing)
            findings.push_back(
                warningAt(story, voiceover.utteranceOf(line),
                          Tr::tr("the recording '%1' is missing: '%2'").arg(line.name, excerpt(line.words))));
    }
    for (const Utterance &utterance : voiceover.utterances()) {
        if (utterance.wordings.isEmpty() && utterance.ownVoice.isEmpty())
            findings.push_back(
                warningAt(story, utterance,
                          Tr::tr("this line cannot be recorded, since only play can tell its words")));
    }
    std::ranges::move(staleRecordings(story, voiceover), std::back_inserter(findings));

    QString report;
    for (const Diagnostic &finding : findings)
        report += finding.toString() + u'\n';
    for (auto &[speaker, count] : counts) {
        const QString script = u"%1/%2.txt"_s.arg(voiceFolder(voiceover.language()), speaker);
        report +=
            Tr::tr("%1: %2 recorded, %3 outdated, %4 missing\n")
                .arg(printable(story.file.files->displayPath(script)),
                     QString::number(count[LineState::Recorded]), QString::number(count[LineState::Outdated]),
                     QString::number(count[LineState::Missing]));
    }
    printResult(report);
}

QJsonObject asJson(const LoadedStory &story, const Voiceover &voiceover)
{
    constexpr std::array stateNames{"missing"_L1, "outdated"_L1, "recorded"_L1};
    QJsonArray lines;
    for (const VoiceLine &line : voiceover.lines()) {
        const Utterance &utterance = voiceover.utteranceOf(line);
        const Diagnostic place = warningAt(story, utterance, {});
        QJsonObject entry{{u"name"_s, line.name},
                          {u"speaker"_s, stemOfRole(line.role)},
                          {u"text"_s, line.words},
                          {u"scene"_s, utterance.scene},
                          {u"file"_s, place.file},
                          {u"line"_s, place.line},
                          {u"state"_s, stateNames[static_cast<std::size_t>(line.state())]}};
        if (line.state() != LineState::Missing)
            entry[u"recording"] = line.file;
        if (line.state() == LineState::Outdated)
            entry[u"recordedText"] = line.recordedWords;
        lines += entry;
    }
    return {{u"language"_s, voiceover.language()},
            {u"lines"_s, lines},
            {u"unused"_s, QJsonArray::fromStringList(voiceover.strayFiles())}};
}

} // namespace

Status voices(Invocation &invocation)
{
    static const QRegularExpression languageCode(uR"(^[A-Za-z0-9_-]+\z)"_s);
    const QCommandLineOption check(
        u"check"_s, Tr::tr("Writes nothing, and fails if a recording is missing or outdated."));
    const QCommandLineOption accept(
        u"accept"_s, Tr::tr("Keeps outdated recordings as they are. Commas separate their names."),
        u"NAMES"_s);
    const QStringList arguments = invocation.parse({check, accept, jsonOption(), forceOption()}, 1, 2);
    const bool writes = !invocation.isSet(check);
    if (!writes && invocation.isSet(accept))
        fail(Tr::tr("--accept changes the list of lines, so it does not go with --check"));

    const StoryPtr story = loadPlayable(arguments[0]);
    const QString own = QString::fromStdString(story->story.config.language);
    const QString language = arguments.value(1, own);
    if (!own.contains(languageCode))
        fail(Tr::tr("recordings lie in a folder for each language, so the story's config needs a 'language', "
                    "such as 'en'"));
    if (language != own && !storyLanguages(story->file).contains(language))
        fail(Tr::tr("the story has no translation into '%1'; 'latchkey translate' begins one").arg(language));
    if (writes && story->file.packed)
        fail(Tr::tr("a pack cannot be changed; give --check, or the story's folder"));
    // An action with a mistake is left out of the story, and its line would count as gone.
    if (writes && hasErrors(story->diagnostics)) {
        printNotice(Tr::tr("The story has errors, so no script is written.") + u'\n');
        return Status::Flawed;
    }

    Voiceover voiceover = voiceoverIn(*story, language);
    for (const QString &name : invocation.value(accept).split(u',', Qt::SkipEmptyParts)) {
        if (!voiceover.accept(name.trimmed()))
            fail(Tr::tr("no line has the name '%1'").arg(name));
    }
    if (writes) {
        const std::optional<Voiceover> original =
            language == own ? std::nullopt : std::optional(voiceoverIn(*story, own));
        writeFiles(invocation, *story, voiceover, original ? &*original : nullptr);
    }

    if (invocation.isSet(jsonOption()))
        printResult(asJson(*story, voiceover));
    else
        printReport(*story, voiceover);
    const bool isComplete = std::ranges::count(voiceover.lines(), LineState::Recorded, &VoiceLine::state)
                            == std::ssize(voiceover.lines());
    return writes || (isComplete && !hasErrors(story->diagnostics)) ? Status::Fine : Status::Flawed;
}

} // namespace latchkey::cli
