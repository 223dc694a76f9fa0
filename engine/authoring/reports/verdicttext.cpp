#include "reports/verdicttext.h"

#include "format/messagetext.h"
#include "play/refusaltext.h"
#include "reports/tr.h"

namespace latchkey {

using reports::Tr;
using namespace Qt::StringLiterals;

namespace {

/// The id, after that of its location if another thing has the same. A created instance gets its prototype's.
QString idOf(const Story &story, ThingId id)
{
    if (!story.things.contains(id))
        return QString::fromStdString(
            story.prototypes[PrototypeId::at(id.value - story.things.size())].model.id);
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

QString whyUnhit(const Story &story, const Obstacle &obstacle)
{
    QStringList covers;
    for (const ThingId cover : obstacle.hit.covers)
        covers += idOf(story, cover);
    covers.removeDuplicates();
    switch (obstacle.hit.verdict) {
    case Hit::Verdict::NoSize:
        return Tr::tr("it has no size");
    case Hit::Verdict::Blank:
        return Tr::tr("it draws nothing");
    case Hit::Verdict::OffStage:
        return Tr::tr("it lies outside the stage");
    default:
        return Tr::tr("it lies under %1").arg(covers.join(u", "));
    }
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
    case Obstacle::Kind::Floor:
        return (afterCommand ? Tr::tr("After this, the hero can no longer get to %1, and a win needs it.")
                             : Tr::tr("The hero can never get to %1, and a win needs it."))
            .arg(idOf(story, obstacle.thing));
    case Obstacle::Kind::Holder:
        return (afterCommand ? Tr::tr("After this, %1 stays with %2, and %3 needs it.")
                             : Tr::tr("%1 stays with %2, and %3 needs it."))
            .arg(idOf(story, obstacle.thing), idOf(story, obstacle.holder), user);
    case Obstacle::Kind::Condition:
        if (!obstacle.variables.empty()) {
            return (afterCommand ? Tr::tr("After this, a condition on %1 can never hold, and %2 needs it.")
                                 : Tr::tr("A condition on %1 can never hold, and %2 needs it."))
                .arg(idsOf(story, obstacle.variables), user);
        }
        return (afterCommand ? Tr::tr("After this, a condition that %1 needs can never hold.")
                             : Tr::tr("A condition that %1 needs can never hold."))
            .arg(user);
    case Obstacle::Kind::Unhit:
        return (afterCommand ? Tr::tr("After this, a win needs %1, which the pointer cannot hit: %2.")
                             : Tr::tr("A win needs %1, which the pointer cannot hit: %2."))
            .arg(obstacle.thing ? idOf(story, obstacle.thing) : Tr::tr("the background"),
                 whyUnhit(story, obstacle));
    case Obstacle::Kind::Clue:
        return afterCommand
                   ? Tr::tr("After this, a win needs a guess: the player cannot learn this clue before it is "
                            "needed.")
                   : Tr::tr("A win needs a guess: the player cannot learn this clue before it is needed.");
    case Obstacle::Kind::Ended:
        return Tr::tr("This ending comes before the goal. If it is meant as a loss, mark it lost=\"1\".");
    case Obstacle::Kind::NoEnding:
        break;
    }
    if (!story.endings.empty()
        && std::ranges::all_of(story.endings, [](const Ending &it) { return it.lost == true; })
        && !story.config.goalLocation && !story.config.goalCondition)
        return Tr::tr("No command leads to the goal: every ending is a loss.");
    return Tr::tr("No command leads to the goal.");
}

QString explainOne(const Story &story, const Goal &goal)
{
    if (goal.kind == Goal::Kind::Ending)
        return std::ranges::any_of(story.endings, [](const Ending &it) { return it.lost == true; })
                   ? Tr::tr("To win is to reach an endGame that is not a loss.")
                   : Tr::tr("To win is to reach an endGame.");
    if (goal.kind == Goal::Kind::Condition) {
        return goal.endings.empty() ? Tr::tr("To win is to make the given expression true.")
                                    : Tr::tr("To win is to make the given expression true, or to reach an "
                                             "endGame that is not a loss.");
    }
    return (goal.endings.empty() ? Tr::tr("To win is to reach %1.")
                                 : Tr::tr("To win is to reach %1, or an endGame that is not a loss."))
        .arg(QString::fromStdString(story.locations[goal.locations.front()].id));
}

QString explainReach(Reach reach)
{
    switch (reach) {
    case Reach::Fairly:
        return Tr::tr("It can be reached.");
    case Reach::OnlyUnfairly:
        return Tr::tr("No fair game reaches it, only one that guesses or needs no pointer.");
    case Reach::Never:
        return Tr::tr("It cannot be reached.");
    case Reach::Unknown:
        break;
    }
    return Tr::tr("Whether it can be reached is not known.");
}

} // namespace

QString explain(const Story &story, const Obstacle &obstacle, bool afterCommand)
{
    return translated(
        located(story, whatIsMissing(story, obstacle, afterCommand).toStdString(), obstacle.place));
}

QString explain(const Story &story, std::span<const Goal> goals)
{
    if (goals.size() < 2)
        return goals.empty() ? QString() : explainOne(story, goals.front());
    return Tr::tr("The story does not tell what wins, so an answer must hold for each of %1.")
        .arg(translated(nameCandidates(story, goals)).join(u", "));
}

QString explain(const Story &story, EndingId ending, Reach reach)
{
    const std::optional<bool> lost = isLoss(story, ending);
    const QString what =
        (!lost ? Tr::tr("%1 is not marked.") : (*lost ? Tr::tr("%1 is a loss.") : Tr::tr("%1 is a win.")))
            .arg(translated(nameEnding(story, ending)));
    return what + u' ' + explainReach(reach);
}

std::optional<bool> isLoss(const Story &story, EndingId ending)
{
    if (std::ranges::none_of(story.endings, [](const Ending &it) { return it.lost.has_value(); }))
        return std::nullopt;
    return story.endings[ending].lost.value_or(false);
}

} // namespace latchkey
