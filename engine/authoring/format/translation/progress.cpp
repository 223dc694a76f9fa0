#include "format/translation/updating.h"

#include "format/tr.h"
#include "format/translation/occurrences.h"
#include "format/translation/storytranslation.h"

#include <algorithm>

namespace latchkey {

using format::Tr;
using namespace translating;

namespace {

/// What one translation lacks of a story, and which of its entries name a place where their text is not.
struct Progress
{
    QStringList missing;
    std::vector<TsMessage> unfinished;
    std::vector<TsMessage> misplaced;
    int finished = 0;
};

Progress progressOf(const StoryTexts &story, const TsFile &file)
{
    const auto isFinished = [](const TsMessage &it) {
        return it.state() == TsMessage::State::Finished && it.isTranslated();
    };
    Progress progress;
    QHash<QString, std::vector<TsMessage>> known = messagesByKey(file);
    for (const QString &key : story.inOrder) {
        std::vector<TsMessage> &messages = known[key];
        std::erase_if(messages, [](const TsMessage &it) { return it.state() == TsMessage::State::Vanished; });
        const auto served = byPlace(story.occurrences[key], messages);
        std::map<QString, std::vector<TsMessage>> entries;
        for (const TsMessage &message : messages) {
            entries[message.place()].push_back(message);
            if (!message.place().isEmpty() && !served.contains(message.place()))
                progress.misplaced.push_back(message);
        }
        for (const auto &[place, occurrences] : served) {
            if (entries[place].empty())
                progress.missing += occurrences.front().text;
            else if (std::ranges::none_of(entries[place], isFinished))
                progress.unfinished.push_back(entries[place].back());
            else
                ++progress.finished;
        }
    }
    return progress;
}

} // namespace

TranslationProgress translationProgress(const LoadedStory &story, const TsFile &file)
{
    const Progress progress = progressOf(StoryTexts(story, file), file);
    return {progress.finished,
            progress.finished + static_cast<int>(progress.missing.size() + std::ssize(progress.unfinished))};
}

std::vector<Diagnostic> checkTranslationProgress(const LoadedStory &story)
{
    std::vector<Diagnostic> findings;
    for (const QString &language : storyLanguages(story.file)) {
        const auto file = readTranslation(story.file, language);
        if (!file)
            continue;
        const auto [missing, unfinished, misplaced, finished] = progressOf(StoryTexts(story, *file), *file);
        const auto warn = [&](int line, const QString &message) {
            findings.push_back({.severity = Severity::Warning,
                                .message = message,
                                .file = story.file.files->displayPath(translationPath(language)),
                                .line = line,
                                .column = line > 0 ? 1 : 0});
        };
        if (!missing.isEmpty()) {
            warn(0, Tr::tr("the translation has fallen behind the story: it lacks %n text(s), such as '%1'; "
                           "run 'latchkey translate'",
                           nullptr, static_cast<int>(missing.size()))
                        .arg(excerpt(missing.front())));
        }
        if (!unfinished.empty()) {
            warn(unfinished.front().line(), Tr::tr("the translation has %n unfinished text(s), such as '%1'",
                                                   nullptr, static_cast<int>(unfinished.size()))
                                                .arg(excerpt(unfinished.front().source())));
        }
        for (const TsMessage &message : misplaced) {
            warn(message.line(), Tr::tr("no '%1' is left at '@%2' for this translation")
                                     .arg(excerpt(message.source()), excerpt(message.place())));
        }
    }
    return findings;
}

} // namespace latchkey
