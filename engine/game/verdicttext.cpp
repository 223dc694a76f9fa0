#include "game/verdicttext.h"

#include "game/refusaltext.h"
#include "game/tr.h"

namespace latchkey {

using game::Tr;
using namespace Qt::StringLiterals;

namespace {

/// With its location, if another thing has the same id.
QString idOf(const Story &story, ThingId id)
{
    const Thing &thing = story.things[id];
    const bool isShared = thing.location && std::ranges::count(story.things, thing.id, &Thing::id) > 1;
    return QString::fromStdString(isShared ? story.locations[thing.location].id + '/' + thing.id : thing.id);
}

QString idsOf(const Story &story, const std::vector<VariableId> &variables)
{
    QStringList ids;
    for (const VariableId variable : variables)
        ids += u"'%1'"_s.arg(QString::fromStdString(story.variables[variable].id));
    return ids.join(u", ");
}

QString flagCondition(const QString &thing, Flag flag, bool value)
{
    static constexpr std::array names{"visible", "active", "open", "taken", "removed", "carried"};
    return u"%1%2.%3"_s.arg(value ? QString() : u"not "_s, thing,
                            QLatin1StringView(names[static_cast<std::size_t>(flag)]));
}

QString whatIsMissing(const Story &story, const Obstacle &obstacle, bool afterCommand)
{
    const QString user = obstacle.neededBy ? idOf(story, obstacle.neededBy) : Tr::tr("the way to win");
    switch (obstacle.kind) {
    case Obstacle::Kind::Item:
        return (!afterCommand      ? Tr::tr("%1 can never be had, and %2 needs it.")
                : obstacle.wasHeld ? Tr::tr("After this, %1 is gone, and %2 needs it.")
                                   : Tr::tr("After this, %1 is out of reach for good, and %2 needs it."))
            .arg(idOf(story, obstacle.thing), user);
    case Obstacle::Kind::Flag:
        return (afterCommand ? Tr::tr("After this, '%1' can never hold, and %2 needs it.")
                             : Tr::tr("'%1' can never hold, and %2 needs it."))
            .arg(flagCondition(idOf(story, obstacle.thing), obstacle.flag, obstacle.value), user);
    case Obstacle::Kind::Location:
        return (afterCommand ? Tr::tr("After this, no way leads to %1, and a win needs something there.")
                             : Tr::tr("No way leads to %1, and a win needs something there."))
            .arg(QString::fromStdString(story.locations[obstacle.location].id));
    case Obstacle::Kind::Condition:
        if (!obstacle.variables.empty()) {
            return (afterCommand ? Tr::tr("After this, a condition on %1 can never hold, and %2 needs it.")
                                 : Tr::tr("A condition on %1 can never hold, and %2 needs it."))
                .arg(idsOf(story, obstacle.variables), user);
        }
        return (afterCommand ? Tr::tr("After this, a condition that %1 needs can never hold.")
                             : Tr::tr("A condition that %1 needs can never hold."))
            .arg(user);
    case Obstacle::Kind::NoEnding:
        break;
    }
    return Tr::tr("No command leads to the goal.");
}

QString whyOpen(const Doubt &doubt)
{
    using enum Doubt::Cause;
    const QString name = QString::fromStdString(doubt.name);
    switch (doubt.cause) {
    case NoGoal:
        return Tr::tr("The story has no goal: neither an endGame nor a location without a way out.");
    case OutOfTime:
        return Tr::tr("The search ran out of time.");
    case OutOfMemory:
        return Tr::tr("The search ran out of memory.");
    case Cancelled:
        return Tr::tr("The search was stopped.");
    case TooIntricate:
        return Tr::tr("The story's events, with all that they call, are too large to follow.");
    case BadOpening:
        return Tr::tr("The game cannot begin, because its opening runs away.");
    case BadEvidence:
        return Tr::tr("A path that the search found does not replay. Please report this fault of Latchkey.");
    case Chance:
        return Tr::tr("Chance decides something that a win depends on.");
    case Clock:
        return Tr::tr("The passing of time decides something that a win depends on.");
    case Counter:
        return Tr::tr("'%1' takes too many values, and a win depends on it.").arg(name);
    case Instances:
        return Tr::tr("Too many instances of '%1' can be made, and a win depends on them.").arg(name);
    case BeyondProof:
        break;
    }
    return Tr::tr("The story uses something that proofs do not cover.");
}

QString located(const Story &story, const QString &sentence, Place place)
{
    return place.line == 0 ? sentence : u"%1 (%2)"_s.arg(sentence, placeText(story, place));
}

} // namespace

QString explain(const Story &story, const Doubt &doubt)
{
    return located(story, whyOpen(doubt), doubt.place);
}

QString explain(const Story &story, const Obstacle &obstacle, bool afterCommand)
{
    return located(story, whatIsMissing(story, obstacle, afterCommand), obstacle.place);
}

} // namespace latchkey
