#include "format/translation/updating.h"

#include "format/tr.h"
#include "format/translation/placeholders.h"
#include "format/translation/rewording.h"
#include "format/translation/storytranslation.h"

#include <QSet>

#include <algorithm>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

struct TextUse
{
    QString text;
    Span span;
};

/// In the order of files and lines.
std::vector<TextUse> textUsesOf(const LoadedStory &story)
{
    std::vector<TextUse> uses;
    const auto collect = [&](const QString &text, Span span) {
        if (span.isValid()) // A default reply stands nowhere in the story.
            uses.push_back({text, span});
        return std::optional<QString>();
    };
    Diagnostics known(story.document.sources);
    std::ignore = compile(story.document, collect, known);
    std::ranges::stable_sort(uses, {}, &TextUse::span);
    return uses;
}

/// Each text of a story once.
struct StoryTexts
{
    explicit StoryTexts(const LoadedStory &story)
    {
        const Sources &sources = story.document.sources;
        for (const auto &[text, span] : textUsesOf(story)) {
            if (!locations.contains(text))
                inOrder += text;
            locations[text].push_back(
                {u"../"_s + sources[span.file].path(), sources[span.file].lineAt(span.begin)});
        }
    }

    QStringList inOrder;
    QHash<QString, std::vector<TsMessage::Location>> locations;
};

bool isTranslated(const TsMessage &message)
{
    return !message.translation().isEmpty() || message.hasPluralForms();
}

/// Messages whose texts only one version of the story has.
struct Changes
{
    void add(const TsMessage &message, const QString &predecessor)
    {
        messages.push_back(message);
        texts.push_back({message.source(), predecessor});
    }

    std::vector<TsMessage> messages;
    std::vector<ChangedText> texts;
};

/// Marks the messages whose texts are gone, or removes them if nobody worked on them. Gives those that may
/// have been reworded.
Changes retireGone(const StoryTexts &story, const TsFile &file)
{
    Changes gone;
    QString predecessor;
    for (TsMessage &message : file.messages()) {
        const QString source = message.source();
        if (story.locations.contains(source)) {
            predecessor = isTranslated(message) ? source : predecessor;
        } else if (!message.hasWork()) {
            message.remove();
        } else {
            // One that vanished earlier has no place any more, so it is made its own predecessor.
            if (isTranslated(message))
                gone.add(message, message.state() == TsMessage::State::Vanished ? source : predecessor);
            message.setState(TsMessage::State::Vanished);
            message.setLocations({});
        }
    }
    return gone;
}

/// Gives each text of the story a message. Gives those that may reword another.
Changes listCurrent(const StoryTexts &story, TsFile &file)
{
    QHash<QString, std::vector<TsMessage>> known;
    for (const TsMessage &message : file.messages())
        known[message.source()].push_back(message);

    Changes added;
    QString predecessor;
    std::optional<TsMessage> previous;
    for (const QString &text : story.inOrder) {
        std::vector<TsMessage> &messages = known[text];
        if (messages.empty())
            messages.push_back(file.add(text, previous));
        const bool isBack = std::ranges::count(messages, TsMessage::State::Vanished, &TsMessage::state)
                            == std::ssize(messages);
        for (TsMessage &message : messages) {
            if (message.state() == TsMessage::State::Vanished && !isBack)
                continue;
            if (isBack || !isTranslated(message))
                message.setState(TsMessage::State::Unfinished);
            message.setLocations(story.locations[text]);
        }
        previous = messages.back();
        // One with an old source has had its offer, which the translator may have deleted.
        if (std::ranges::any_of(messages, isTranslated))
            predecessor = text;
        else if (messages.front().oldSource().isEmpty())
            added.add(messages.front(), predecessor);
    }
    return added;
}

} // namespace

void updateTranslation(const LoadedStory &story, TsFile &file)
{
    const StoryTexts texts(story);
    const Changes gone = retireGone(texts, file);
    Changes added = listCurrent(texts, file);
    for (const Rewording &pair : findRewordings(gone.texts, added.texts))
        added.messages[pair.added].inherit(gone.messages[pair.gone]);
}

bool isOfAnotherStory(const LoadedStory &story, const TsFile &file)
{
    const StoryTexts texts(story);
    const std::vector<TsMessage> messages = file.messages();
    return std::ranges::any_of(messages, &TsMessage::hasWork)
           && std::ranges::none_of(
               messages, [&](const TsMessage &it) { return texts.locations.contains(it.source()); });
}

std::vector<Diagnostic> checkTranslationProgress(const LoadedStory &story)
{
    std::vector<Diagnostic> findings;
    const QStringList languages = storyLanguages(story.file);
    const QStringList texts = languages.isEmpty() ? QStringList() : StoryTexts(story).inOrder;
    for (const QString &language : languages) {
        const auto file = readTranslation(story.file, language);
        if (!file)
            continue;
        QHash<QString, int> lines;
        QSet<QString> finished;
        for (const TsMessage &message : file->messages()) {
            if (message.state() != TsMessage::State::Vanished)
                lines.insert(message.source(), message.line());
            if (message.state() == TsMessage::State::Finished && isTranslated(message))
                finished += message.source();
        }
        QStringList missing;
        QStringList unfinished;
        for (const QString &text : texts) {
            if (!finished.contains(text))
                (lines.contains(text) ? unfinished : missing) += text;
        }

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
        if (!unfinished.isEmpty()) {
            warn(lines[unfinished.front()], Tr::tr("the translation has %n unfinished text(s), such as '%1'",
                                                   nullptr, static_cast<int>(unfinished.size()))
                                                .arg(excerpt(unfinished.front())));
        }
    }
    return findings;
}

RenamedTexts::RenamedTexts(const LoadedStory &before, const LoadedStory &after)
{
    const std::vector<TextUse> old = textUsesOf(before);
    const std::vector<TextUse> now = textUsesOf(after);
    if (old.size() != now.size())
        return;
    for (std::size_t position = 0; position < old.size(); ++position) {
        if (QStringList &successors = m_successors[old[position].text];
            !successors.contains(now[position].text))
            successors += now[position].text;
    }
    m_successors.removeIf([](const auto &entry) { return entry.value() == QStringList(entry.key()); });
}

bool RenamedTexts::applyTo(TsFile &file) const
{
    bool changed = false;
    for (TsMessage &message : file.messages()) {
        const QString source = message.source();
        const QStringList successors = m_successors.value(source);
        for (const QString &successor : successors) {
            if (successor == source)
                continue;
            const bool isLastUse = successor == successors.back() && !successors.contains(source);
            TsMessage heir = isLastUse ? message : message.duplicate();
            heir.setSource(successor);
            heir.changeTranslation(
                [&](const QString &text) { return withRenamedPlaceholders(text, source, successor); });
            changed = true;
        }
    }
    return changed;
}

} // namespace latchkey
