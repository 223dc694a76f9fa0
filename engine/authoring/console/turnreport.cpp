#include "console/turnreport.h"

#include "console/commandtext.h"
#include "console/naming.h"
#include "console/tr.h"
#include "format/messagetext.h"
#include "play/walking/approach.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <cmath>

namespace latchkey {

using console::Tr;
using namespace Qt::StringLiterals;

namespace {

QString text(const std::string &utf8)
{
    return QString::fromStdString(utf8);
}

template <typename Range, typename Describe>
QJsonArray listOf(const Range &range, Describe describe)
{
    QJsonArray list;
    for (const auto &entry : range)
        list.append(describe(entry));
    return list;
}

/// JSON has no NaN and no infinities, so those are given as texts.
QJsonValue jsonOf(const Value &value)
{
    if (value.collection())
        return QJsonValue::fromVariant(
            QJsonDocument::fromJson(QByteArray::fromStdString(value.toText())).toVariant());
    return value.isText() || !std::isfinite(value.toNumber()) ? QJsonValue(text(value.toText()))
                                                              : value.toNumber();
}

QJsonObject globalVariables(const World &world)
{
    QVariantMap variables;
    for (const VariableId id : world.story().variables.ids()) {
        const Variable &variable = world.story().variables[id];
        if (variable.scope == Variable::Scope::Global)
            variables[text(variable.id)] = jsonOf(world.state().variables[id]);
    }
    return QJsonObject::fromVariantMap(variables);
}

/// The hero's path in this turn. A later walk is appended if it starts where the path so far ends.
std::vector<Point> pathOf(const Turn &turn)
{
    std::vector<Point> path;
    LocationId location;
    for (const Cue &cue : turn.cues) {
        const auto *walk = std::get_if<cue::Walk>(&cue.what);
        if (!walk || !walk->isHeros
            || (location && (location != walk->location || path.back() != walk->path.front())))
            continue;
        path.insert(path.end(), walk->path.begin() + (location ? 1 : 0), walk->path.end());
        location = walk->location;
    }
    return path;
}

/// The zones that have a name for the player, each with its id.
QStringList waysOf(const World &world)
{
    QStringList ways;
    for (const ThingId zone : namedZonesOf(world))
        ways += u"%1 [%2]"_s.arg(text(world.name(zone)), quoteWord(text(world.id(zone))));
    return ways;
}

QStringList keysOf(const World &world)
{
    QStringList keys;
    for (const StoryKey &key : world.keys())
        keys += key.label.empty() ? text(key.name) : u"%1 [%2]"_s.arg(text(key.label), text(key.name));
    return keys;
}

QString listThings(const World &world, const std::vector<ThingId> &things)
{
    const ThingNamer namer(world);
    QStringList entries;
    for (const std::vector<ThingId> &stack : world.stacks(things)) {
        const QString name = text(world.name(stack.front()));
        const QString spelling = namer.name(stack.front());
        entries += (stack.size() > 1 ? u"%1 × "_s.arg(stack.size()) : QString())
                   + (name == spelling ? name : u"%1 [%2]"_s.arg(name, quoteWord(spelling)));
    }
    return entries.join(u", ");
}

QString asLines(const QStringList &lines)
{
    return lines.isEmpty() ? QString() : printable(lines.join(u'\n') + u'\n');
}

} // namespace

QJsonObject turnAsJson(const World &world, const Turn &turn)
{
    const State &state = world.state();
    const auto id = [&](ThingId thing) { return text(world.id(thing)); };
    QJsonObject object{
        {u"command"_s, turn.line ? QJsonValue(*turn.line) : QJsonValue()},
        {u"refused"_s, turn.refusal.has_value()},
        {u"messages"_s, QJsonArray::fromStringList(turn.messages())},
        {u"sounds"_s, QJsonArray::fromStringList(turn.sounds())},
        {u"location"_s, text(world.story().locations[state.location].id)},
        {u"locationName"_s, text(world.name(state.location))},
        {u"scene"_s, listOf(world.scene(), id)},
        {u"inventory"_s, listOf(state.inventory, id)},
        {u"stacks"_s,
         listOf(world.stacks(state.inventory), [&](const auto &stack) { return listOf(stack, id); })},
        {u"variables"_s, globalVariables(world)},
        {u"labels"_s, listOf(world.labels(), [&](ThingId label) { return text(world.labelText(label)); })},
        {u"choices"_s,
         listOf(world.choices(), [&](const Choice *choice) { return text(world.choiceText(*choice)); })},
        {u"ended"_s, state.ended},
    };
    if (const ThingId hero = world.hero()) {
        const Point at = world.position(hero);
        object[u"hero"] = QJsonObject{{u"id"_s, id(hero)}, {u"x"_s, at.x}, {u"y"_s, at.y}};
        object[u"path"] =
            listOf(pathOf(turn), [](Point corner) { return QJsonValue(QJsonArray{corner.x, corner.y}); });
    }
    if (const Question *question = world.question())
        object[u"question"] = text(world.fillInMenu(question->text));
    if (world.story().usesKeys)
        object[u"keys"] = listOf(world.keys(), [](const StoryKey &key) { return text(key.name); });
    if (state.ended)
        object[u"lost"] = world.isLost();
    if (turn.refusal)
        object[u"reason"] = *turn.refusal;
    if (turn.advice) {
        const Advice &advice = *turn.advice;
        object[u"hint"] = advice.command ? QJsonValue(turn.advisedLine) : QJsonValue();
        if (advice.command)
            object[u"hintSteps"] = QJsonArray::fromStringList(translated(advice.steps));
        else
            object[u"reason"] = translated(advice.steps.front());
        if (!advice.warning.empty())
            object[u"warning"] = translated(advice.warning);
        if (advice.undoSteps > 0)
            object[u"undoSteps"] = static_cast<qint64>(advice.undoSteps);
    }
    if (!turn.notes.isEmpty())
        object[u"notes"] = QJsonArray::fromStringList(turn.notes);
    return object;
}

QString turnAsText(const World &world, const Turn &turn)
{
    QStringList lines = turn.notes;
    if (turn.refusal)
        lines += *turn.refusal;
    if (turn.advice)
        lines += turn.advice->command ? Tr::tr("Try: %1").arg(turn.advisedLine)
                                      : translated(turn.advice->steps.front());
    if (turn.advice && !turn.advice->warning.empty())
        lines += translated(turn.advice->warning);
    for (const Cue &cue : turn.cues) {
        if (const auto *line = std::get_if<cue::Line>(&cue.what); line && !line->isEcho) {
            lines +=
                line->speaker ? u"%1: %2"_s.arg(text(line->speakerName), text(line->text)) : text(line->text);
        } else if (const auto *still = std::get_if<cue::Still>(&cue.what); still && !still->caption.empty()) {
            lines += text(still->caption);
        } else if (const auto *entered = std::get_if<cue::Entered>(&cue.what)) {
            lines += u"\n== %1 =="_s.arg(text(world.name(entered->location)));
            if (const Text &description = world.story().locations[entered->location].description;
                !description.empty())
                lines += text(world.fill(description));
        }
    }
    return asLines(lines);
}

QString surroundingsAsText(const World &world)
{
    if (world.state().ended)
        return asLines({world.isLost() ? Tr::tr("The game is lost. 'undo' takes the last command back.")
                                       : Tr::tr("The end.")});
    if (const Question *question = world.question())
        return asLines({Tr::tr("%1 [type TEXT]").arg(text(world.fillInMenu(question->text))).trimmed()});
    QStringList lines;
    for (const Choice *choice : world.choices())
        lines += u"  %1. %2"_s.arg(QString::number(lines.size() + 1), text(world.choiceText(*choice)));
    if (!lines.isEmpty())
        return asLines(lines);

    for (const ThingId label : world.labels()) {
        if (const QString shown = text(world.labelText(label)); !shown.isEmpty())
            lines += u"| "_s + shown;
    }
    std::vector<ThingId> scene = world.scene();
    std::erase_if(scene,
                  [&](ThingId thing) { return world.definition(thing).secret || thing == world.hero(); });
    if (!scene.empty())
        lines += Tr::tr("You see: %1").arg(listThings(world, scene));
    std::erase_if(scene, [&](ThingId thing) { return !world.canBeDragged(thing); });
    if (!scene.empty())
        lines += Tr::tr("You can drag: %1").arg(listThings(world, scene));
    if (const QStringList keys = keysOf(world); !keys.isEmpty())
        lines += Tr::tr("Keys: %1").arg(keys.join(u", "));
    if (const QStringList ways = waysOf(world); !ways.isEmpty())
        lines += Tr::tr("You can walk to: %1").arg(ways.join(u", "));
    if (!world.state().inventory.empty())
        lines += Tr::tr("You carry: %1").arg(listThings(world, world.state().inventory));
    return asLines(lines);
}

} // namespace latchkey
