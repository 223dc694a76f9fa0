#include "format/translation/updating.h"

#include "format/translation/catalogue.h"
#include "format/translation/occurrences.h"
#include "format/translation/rewording.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace latchkey {

using namespace Qt::StringLiterals;
using namespace translating;

namespace {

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
            // Until now, the catalogue has fallen back on that message's translation here.
            if (const auto other = std::ranges::find_if(messages, &TsMessage::isTranslated);
                other != messages.end())
                general.inherit(*other);
            messages.push_back(general);
        }
        previous = messages.back();
        // A message with an old source was offered a translation before. The translator may have deleted
        // that, so it is not offered again.
        if (std::ranges::any_of(messages, &TsMessage::isTranslated))
            predecessor = key;
        else if (messages.front().oldSource().isEmpty())
            added.add(messages.front(), predecessor);
    }
    return added;
}

/// Gives \a heir the translation of \a earlier, whose text it rewords, as unfinished. Those \a siblings of
/// \a earlier that are limited to a place are carried over as new messages.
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

} // namespace latchkey
