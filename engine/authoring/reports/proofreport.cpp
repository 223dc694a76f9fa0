#include "reports/proofreport.h"

#include "console/commandtext.h"
#include "format/messagetext.h"
#include "format/tree/diagnostic.h"
#include "play/evaluator.h"
#include "play/step.h"
#include "reports/tr.h"
#include "reports/verdicttext.h"
#include "scenario/recorder.h"

#include <QJsonArray>

namespace latchkey {

using reports::Tr;
using namespace Qt::StringLiterals;

namespace {

template <typename Describe>
QStringList describePath(const Story &story, const std::vector<Command> &path, std::uint64_t seed,
                         Describe describe)
{
    QStringList lines;
    State state = openingOf(story, seed);
    for (const Command &command : path) {
        Outcome outcome = step(story, state, command);
        lines += describe(World(story, state), command, outcome);
        state = std::move(outcome.state);
    }
    return lines;
}

/// \a lines, after the command that gives a game \a seed if that is not the one \a asked for.
QStringList seeded(QStringList lines, std::uint64_t seed, std::uint64_t asked)
{
    if (seed != asked)
        lines.prepend(u"restart with seed %1"_s.arg(seed));
    return lines;
}

QJsonValue goalAsJson(const Story &story, std::span<const Goal> goals)
{
    if (goals.empty())
        return {};
    const Goal goal = anyOf(goals);
    if (goal.kind != Goal::Kind::Locations)
        return goal.kind == Goal::Kind::Ending ? u"endGame"_s : u"expression"_s;
    QJsonArray ids;
    for (const LocationId location : goal.locations)
        ids += QString::fromStdString(story.locations[location].id);
    return ids;
}

QJsonValue answer(std::optional<bool> proved)
{
    return proved ? QJsonValue(*proved) : QJsonValue();
}

QJsonArray endingsAsJson(const Story &story, const Proof &proof)
{
    QJsonArray list;
    for (const EndingId id : proof.endings.ids()) {
        const Ending &ending = story.endings[id];
        const Reach reach = proof.endings[id];
        QJsonObject object{
            {u"text"_s, QString::fromStdString(fixedPart(ending.lastWords))},
            {u"file"_s, QString::fromStdString(story.files[ending.place.file])},
            {u"line"_s, static_cast<qint64>(ending.place.line)},
            {u"lost"_s, answer(isLoss(story, id))},
            {u"reachable"_s, reach == Reach::Unknown ? QJsonValue() : QJsonValue(reach == Reach::Fairly)}};
        if (reach == Reach::OnlyUnfairly)
            object[u"reachableUnfairly"] = true;
        list += object;
    }
    return list;
}

QString deadEndText(const Proof &proof, const QStringList &path)
{
    if (!proof.deadEnd)
        return Tr::tr("Whether it has a dead end is not known.");
    if (!*proof.deadEnd)
        return Tr::tr("It has no dead end.");
    if (path.isEmpty() && proof.winnable == true)
        return Tr::tr("It has a dead end: with some luck, the game is lost at its start.");
    if (path.isEmpty())
        return Tr::tr("The game is lost at its start.");
    return (proof.endsOnFatalCommand ? Tr::tr("It has a dead end: the game is lost with '%1'.")
                                     : Tr::tr("It has a dead end: the game is lost with '%1', or before."))
        .arg(path.last());
}

QStringList listing(const QStringList &path)
{
    constexpr qsizetype longest = 60;
    QStringList lines;
    if (path.size() > longest)
        lines += u"    "_s
                 + Tr::tr("(The first %n command(s) are left out.)", nullptr,
                          static_cast<int>(path.size() - longest));
    for (const QString &command : path.last(std::min(longest, path.size())))
        lines += u"    "_s + command;
    return lines;
}

} // namespace

ProofReport reportProof(const Story &story, const Proof &proof)
{
    ProofReport report{.goal = explain(story, proof.goals),
                       .doubt = proof.doubt ? translated(explain(story, *proof.doubt)) : QString(),
                       .walkthrough = seeded(spellPath(story, proof.walkthrough, proof.walkthroughSeed),
                                             proof.walkthroughSeed, proof.seed),
                       .deadEndPath = seeded(spellPath(story, proof.deadEndPath, proof.deadEndSeed),
                                             proof.deadEndSeed, proof.seed)};
    report.winnable = !proof.winnable   ? Tr::tr("Whether the story can be won is not known.")
                      : *proof.winnable ? Tr::tr("The story can be won.")
                                        : Tr::tr("The story cannot be won.");
    report.deadEnd = deadEndText(proof, narratePath(story, proof.deadEndPath, proof.deadEndSeed));
    if (proof.obstacle)
        report.obstacle = explain(story, *proof.obstacle, !proof.deadEndPath.empty());
    else if (proof.deadEnd == true)
        report.obstacle = Tr::tr("No order of the commands that are left leads to a win.");
    for (const EndingId ending : proof.endings.ids())
        report.endings += explain(story, ending, proof.endings[ending]);
    return report;
}

QJsonObject proofAsJson(const Story &story, const Proof &proof)
{
    const ProofReport report = reportProof(story, proof);
    const auto evidence = [](std::optional<bool> proved, const QStringList &path) {
        return proved == true ? QJsonValue(QJsonArray::fromStringList(path)) : QJsonValue();
    };
    QJsonObject object{{u"goal"_s, goalAsJson(story, proof.goals)},
                       {u"endings"_s, endingsAsJson(story, proof)},
                       {u"winnable"_s, answer(proof.winnable)},
                       {u"walkthrough"_s, evidence(proof.winnable, report.walkthrough)},
                       {u"deadEnd"_s, answer(proof.deadEnd)},
                       {u"deadEndPath"_s, evidence(proof.deadEnd, report.deadEndPath)},
                       {u"states"_s, static_cast<qint64>(proof.effort.states)}};
    if (proof.winnable == true)
        object[u"walkthroughSeed"] = static_cast<qint64>(proof.walkthroughSeed);
    if (proof.deadEnd == true) {
        object[u"deadEndSeed"] = static_cast<qint64>(proof.deadEndSeed);
        object[u"deadEndReason"] = report.obstacle;
        object[u"endsOnFatalCommand"] = proof.endsOnFatalCommand;
        object[u"deadEndIsFair"] = proof.isDeadEndPathFair;
    }
    if (proof.goals.size() > 1)
        object[u"candidates"] = QJsonArray::fromStringList(translated(nameCandidates(story, proof.goals)));
    if (proof.doubt)
        object[u"reason"] = report.doubt;
    return object;
}

QString proofAsText(const Story &story, const Proof &proof)
{
    const ProofReport report = reportProof(story, proof);
    const auto narrate = [&](const std::vector<Command> &path, std::uint64_t seed) {
        return listing(seeded({}, seed, proof.seed)) + listing(narratePath(story, path, seed));
    };
    QStringList lines{report.goal, report.winnable};
    lines << narrate(proof.walkthrough, proof.walkthroughSeed) << report.deadEnd
          << narrate(proof.deadEndPath, proof.deadEndSeed) << report.obstacle;
    if (!proof.isDeadEndPathFair)
        lines += Tr::tr(
            "The way there takes a guess, or a command that only the keyboard or the terminal can give.");
    lines += report.doubt;
    if (!report.endings.isEmpty())
        lines += Tr::tr("Endings:");
    for (const QString &ending : report.endings)
        lines += u"    "_s + ending;
    lines.removeAll(QString());
    return printable(lines.join(u'\n') + u'\n');
}

QStringList spellPath(const Story &story, const std::vector<Command> &path, std::uint64_t seed)
{
    return describePath(story, path, seed, [](const World &world, const Command &command, const Outcome &) {
        return spellCommand(world, command);
    });
}

QStringList narratePath(const Story &story, const std::vector<Command> &path, std::uint64_t seed)
{
    return describePath(story, path, seed, [](const World &world, const Command &command, const Outcome &) {
        const auto *choose = std::get_if<command::Choose>(&command);
        if (!choose)
            return spellCommand(world, command);
        const QString text = QString::fromStdString(world.choiceText(*world.choices()[choose->index]));
        return u"%1 (%2)"_s.arg(spellCommand(world, command), text.simplified());
    });
}

QString pathAsScenario(const Story &story, const std::vector<Command> &path, const QString &heading,
                       std::uint64_t seed)
{
    const QStringList lines = seeded(describePath(story, path, seed, recordStep), seed, 0);
    return (QStringList{u"# "_s + heading.simplified()} + lines).join(u'\n') + u'\n';
}

} // namespace latchkey
