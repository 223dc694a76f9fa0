#include "format/translation/updating.h"

#include "format/compile/textplaces.h"
#include "format/tr.h"
#include "format/translation/catalogue.h"
#include "format/translation/placeholders.h"
#include "format/translation/rewording.h"
#include "format/translation/storytranslation.h"

#include <QSet>

#include <algorithm>
#include <map>
#include <ranges>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

struct Occurrence
{
    QString text;
    Span span;
    TextPlace place;
    bool hasNumber = false;
    bool isQuoted = false;
};

/// In the order of files and lines.
std::vector<Occurrence> occurrencesIn(const LoadedStory &story)
{
    std::vector<Occurrence> all;
    forEachText(story, [&](const TextUse &use) {
        all.push_back({use.text, use.span, use.place, !firstNumber(use).isEmpty(), use.isQuoted});
    });
    std::ranges::stable_sort(all, {}, &Occurrence::span);
    return all;
}

/// Each text of a story once, by its TsMessage::keyOf(). One that is quoted in another counts only if \a file
/// translates it.
struct StoryTexts
{
    StoryTexts(const LoadedStory &story, const TsFile &file)
        : sources(story.document.sources)
    {
        QSet<QString> translated;
        for (const TsMessage &message : file.messages()) {
            if (message.isTranslated() && message.state() != TsMessage::State::Vanished)
                translated.insert(message.key());
        }
        for (const Occurrence &occurrence : occurrencesIn(story)) {
            const QString key = TsMessage::keyOf(occurrence.text);
            if (occurrence.isQuoted && !translated.contains(key))
                continue;
            if (!occurrences.contains(key))
                inOrder += key;
            occurrences[key].push_back(occurrence);
        }
    }

    const Sources &sources;
    QStringList inOrder;
    QHash<QString, std::vector<Occurrence>> occurrences;
};

QHash<QString, std::vector<TsMessage>> messagesByKey(const TsFile &file)
{
    QHash<QString, std::vector<TsMessage>> messages;
    for (const TsMessage &message : file.messages())
        messages[message.key()].push_back(message);
    return messages;
}

/// The \a occurrences of a text by the narrowest place that one of its \a messages names for them. The rest
/// have an empty place.
std::map<QString, std::vector<Occurrence>> byPlace(const std::vector<Occurrence> &occurrences,
                                                   const std::vector<TsMessage> &messages)
{
    QStringList places;
    for (const TsMessage &message : messages)
        places += message.place();
    std::ranges::sort(places, std::greater(), &QString::size);
    std::map<QString, std::vector<Occurrence>> served;
    for (const Occurrence &occurrence : occurrences) {
        const auto place = std::ranges::find_if(places, std::bind_front(liesIn, occurrence.place.path));
        served[place == places.end() ? QString() : *place].push_back(occurrence);
    }
    return served;
}

void retire(TsMessage &message)
{
    if (!message.hasWork()) {
        message.remove();
        return;
    }
    message.setState(TsMessage::State::Vanished);
    message.setLocations({});
    message.setNotes({});
}

/// Messages whose texts only one version of the story has.
struct Changes
{
    void add(const TsMessage &message, const QString &predecessor)
    {
        messages.push_back(message);
        texts.push_back({message.key(), predecessor});
    }

    std::vector<TsMessage> messages;
    std::vector<ChangedText> texts;
};

/// Retires the messages whose texts are gone. Gives those that may have been reworded.
Changes retireGone(const StoryTexts &story, const TsFile &file)
{
    Changes gone;
    QString predecessor;
    for (TsMessage &message : file.messages()) {
        const QString key = message.key();
        if (story.occurrences.contains(key)) {
            predecessor = message.isTranslated() ? key : predecessor;
            continue;
        }
        // One that vanished earlier has no place any more, so it is made its own predecessor.
        if (message.isTranslated())
            gone.add(message, message.state() == TsMessage::State::Vanished ? key : predecessor);
        retire(message);
    }
    return gone;
}

/// Gives each text of the story a message for all of its places that have none. Gives those that may reword
/// another.
Changes addMissing(const StoryTexts &story, TsFile &file)
{
    QHash<QString, std::vector<TsMessage>> known = messagesByKey(file);
    Changes added;
    QString predecessor;
    std::optional<TsMessage> previous;
    for (const QString &key : story.inOrder) {
        const std::vector<Occurrence> occurrences = story.occurrences[key];
        std::vector<TsMessage> &messages = known[key];
        if (std::ranges::count(messages, QString(), &TsMessage::place) == 0
            && byPlace(occurrences, messages).contains({})) {
            TsMessage general =
                file.add(occurrences.front().text, messages.empty() ? previous : messages.back());
            // Players have seen that one in this place so far.
            if (const auto other = std::ranges::find_if(messages, &TsMessage::isTranslated);
                other != messages.end())
                general.inherit(*other);
            messages.push_back(general);
        }
        previous = messages.back();
        // One with an old source has had its offer, which the translator may have deleted.
        if (std::ranges::any_of(messages, &TsMessage::isTranslated))
            predecessor = key;
        else if (messages.front().oldSource().isEmpty())
            added.add(messages.front(), predecessor);
    }
    return added;
}

/// Offers \a heir the translation of \a earlier, whose text it rewords. The \a siblings of that, which are
/// for other places, get heirs too.
void offer(TsFile &file, TsMessage heir, const TsMessage &earlier, const std::vector<TsMessage> &siblings)
{
    const auto general = std::ranges::find_if(
        siblings, [](const TsMessage &it) { return it.place().isEmpty() && it.isTranslated(); });
    heir.inherit(earlier.place().isEmpty() || general == siblings.end() ? earlier : *general);
    for (const TsMessage &sibling : siblings) {
        if (sibling.place().isEmpty() || !sibling.isTranslated())
            continue;
        TsMessage placed = file.add(heir.source(), heir);
        placed.setPlace(sibling.place());
        placed.inherit(sibling);
    }
}

/// Tells the translator where the text of \a message stands, and what is left to do.
void describe(TsMessage &message, const std::vector<Occurrence> &occurrences, const Sources &sources,
              const PluralRule &plurals)
{
    std::vector<TsMessage::Location> locations;
    std::vector<TextPlace> places;
    for (const Occurrence &occurrence : occurrences) {
        const Source &source = sources[occurrence.span.file];
        locations.push_back({u"../"_s + source.path(), source.lineAt(occurrence.span.begin)});
        places.push_back(occurrence.place);
    }
    message.setLocations(locations);
    message.setNotes(places);
    if (!message.isTranslated()) {
        message.setState(TsMessage::State::Unfinished);
        message.askForForms(std::ranges::all_of(occurrences, &Occurrence::hasNumber) ? plurals.formCount()
                                                                                     : 1);
    }
}

/// Describes the messages of the story's texts, and retires those that no place is left for.
void describeCurrent(const StoryTexts &story, const TsFile &file)
{
    const PluralRule plurals(file.language());
    QHash<QString, std::vector<TsMessage>> known = messagesByKey(file);
    for (const QString &key : story.inOrder) {
        std::vector<TsMessage> &messages = known[key];
        const auto served = byPlace(story.occurrences[key], messages);
        std::set<QString> livePlaces;
        for (const TsMessage &message : messages) {
            if (message.state() != TsMessage::State::Vanished)
                livePlaces.insert(message.place());
        }
        for (TsMessage &message : messages) {
            const auto occurrences = served.find(message.place());
            if (occurrences == served.end()) {
                retire(message);
                continue;
            }
            if (!livePlaces.contains(message.place()))
                message.setState(TsMessage::State::Unfinished);
            if (message.state() != TsMessage::State::Vanished)
                describe(message, occurrences->second, story.sources, plurals);
        }
    }
}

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

void updateTranslation(const LoadedStory &story, TsFile &file)
{
    const StoryTexts texts(story, file);
    const Changes gone = retireGone(texts, file);
    const Changes added = addMissing(texts, file);
    const QHash<QString, std::vector<TsMessage>> known = messagesByKey(file);
    for (const Rewording &pair : findRewordings(gone.texts, added.texts)) {
        const TsMessage &earlier = gone.messages[pair.gone];
        offer(file, added.messages[pair.added], earlier, known[earlier.key()]);
    }
    describeCurrent(texts, file);
}

bool splitByPlace(const LoadedStory &story, TsFile &file, const QString &text)
{
    const StoryTexts texts(story, file);
    const std::vector<Occurrence> occurrences = texts.occurrences.value(TsMessage::keyOf(text));
    const Catalogue catalogue(file, {});
    std::set<QString> done;
    // Backwards, since each copy comes directly behind its original.
    for (const Occurrence &occurrence : std::views::reverse(occurrences)) {
        const QString &path = occurrence.place.path;
        TsMessage entry = catalogue.entriesFor({.text = text, .place = occurrence.place}).front();
        if (entry.place() != path && done.insert(path).second)
            entry.duplicate().setPlace(path);
    }
    describeCurrent(texts, file);
    return !occurrences.empty();
}

bool isOfAnotherStory(const LoadedStory &story, const TsFile &file)
{
    const StoryTexts texts(story, file);
    const std::vector<TsMessage> messages = file.messages();
    return std::ranges::any_of(messages, &TsMessage::hasWork)
           && std::ranges::none_of(messages,
                                   [&](const TsMessage &it) { return texts.occurrences.contains(it.key()); });
}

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

RenamedTexts::RenamedTexts(const LoadedStory &before, const LoadedStory &after)
{
    const std::vector<Occurrence> old = occurrencesIn(before);
    const std::vector<Occurrence> now = occurrencesIn(after);
    if (old.size() != now.size())
        return;
    for (std::size_t position = 0; position < old.size(); ++position) {
        const QString key = TsMessage::keyOf(old[position].text);
        const QString successor = old[position].text == now[position].text ? key : now[position].text;
        if (QStringList &successors = m_successors[key]; !successors.contains(successor))
            successors += successor;
        if (old[position].place.path != now[position].place.path)
            m_moves.insert(key, {old[position].place.path, now[position].place.path});
    }
    m_successors.removeIf([](const auto &entry) { return entry.value() == QStringList(entry.key()); });
}

bool RenamedTexts::applyTo(TsFile &file) const
{
    bool changed = false;
    for (TsMessage &message : file.messages()) {
        const QString source = message.key();
        const QString place = message.place();
        for (const auto &[from, to] : m_moves.values(source)) {
            const QString moved = to.section(u'/', 0, place.count(u'/'));
            if (!place.isEmpty() && liesIn(from, place) && moved != place) {
                message.setPlace(moved);
                changed = true;
            }
        }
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
