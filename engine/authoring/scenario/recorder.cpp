#include "scenario/recorder.h"

#include "console/commandtext.h"
#include "console/console.h"
#include "console/naming.h"

#include <algorithm>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

/// The first words of \a message. They are enough to recognise it, and most rewording leaves them alone.
QString beginningOf(const QString &message)
{
    constexpr qsizetype longest = 60;
    const QString line = message.simplified();
    const qsizetype cut = line.size() > longest ? line.lastIndexOf(u' ', longest) : -1;
    return cut > 0 ? line.first(cut) : line;
}

QStringList inventoryChanges(const World &before, const World &after)
{
    QStringList lines;
    const std::vector<ThingId> &carried = after.state().inventory;
    for (const ThingId item : carried) {
        if (std::ranges::count(before.state().inventory, item) == 0)
            lines += u"expect has "_s + quoteWord(nameThing(after, item));
    }
    for (const ThingId item : before.state().inventory) {
        const QString name = nameThing(before, item);
        if (std::ranges::none_of(carried, [&](ThingId other) { return answersTo(after, other, name); }))
            lines += u"expect lacks "_s + quoteWord(name);
    }
    return lines;
}

} // namespace

QStringList recordStep(const World &before, const Command &command, const Outcome &outcome)
{
    const World after(before.story(), outcome.state);
    const Turn turn{.cues = outcome.cues};
    QStringList lines{spellForScenario(before, command)};
    for (const QString &message : turn.messages()) {
        if (const QString beginning = beginningOf(message); !beginning.isEmpty())
            lines += u"expect message "_s + beginning;
    }
    // A `wait` while a question is open would only repeat the expectation.
    if (const Question *asked = after.question(); asked && !std::holds_alternative<command::Wait>(command))
        lines += (u"expect question "_s + beginningOf(QString::fromStdString(after.fillInMenu(asked->text))))
                     .trimmed();
    for (const QString &sound : turn.sounds())
        lines += u"expect sound "_s + quoteWord(sound);
    lines += inventoryChanges(before, after);
    if (const LocationId here = outcome.state.location; here != before.state().location)
        lines += u"expect location "_s + quoteWord(QString::fromStdString(before.story().locations[here].id));
    if (outcome.state.ended)
        lines += after.isLost() ? u"expect lost"_s : u"expect ended"_s;
    lines.removeDuplicates();
    return lines;
}

} // namespace latchkey
