#include "format/translation/occurrences.h"

#include "format/compile/textplaces.h"
#include "format/translation/placeholders.h"
#include "format/translation/storytranslation.h"

#include <QSet>

#include <algorithm>

namespace latchkey::translating {

std::vector<Occurrence> occurrencesIn(const LoadedStory &story)
{
    std::vector<Occurrence> all;
    forEachText(story, [&](const TextUse &use) {
        all.push_back({use.text, use.span, use.place, !firstNumber(use).isEmpty(), use.isQuoted});
    });
    std::ranges::stable_sort(all, {}, &Occurrence::span);
    return all;
}

StoryTexts::StoryTexts(const LoadedStory &story, const TsFile &file)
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

QHash<QString, std::vector<TsMessage>> messagesByKey(const TsFile &file)
{
    QHash<QString, std::vector<TsMessage>> messages;
    for (const TsMessage &message : file.messages())
        messages[message.key()].push_back(message);
    return messages;
}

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

} // namespace latchkey::translating
