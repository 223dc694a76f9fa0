#include "format/translation/updating.h"

#include "format/compile/textplaces.h"
#include "format/translation/occurrences.h"
#include "format/translation/placeholders.h"

namespace latchkey {

using namespace translating;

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
