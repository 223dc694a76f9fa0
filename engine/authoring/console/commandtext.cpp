#include "console/commandtext.h"

#include "console/naming.h"
#include "console/tr.h"
#include "format/tree/diagnostic.h"
#include "format/tree/node.h"
#include "format/tree/suggester.h"
#include "model/lettercase.h"
#include "model/outline.h"
#include "model/overloaded.h"
#include "play/walking/ground.h"

#include <algorithm>

namespace latchkey {

using console::Tr;
using namespace Qt::StringLiterals;

namespace {

bool isWord(const QString &word, QStringView wanted)
{
    return std::ranges::any_of(unicodeForms(word), [wanted](const QString &form) {
        return form.compare(wanted, Qt::CaseInsensitive) == 0;
    });
}

QString numberText(double number)
{
    return QString::fromStdString(Value(number).toText());
}

Result<VerbId> findVerb(const Story &story, const QString &word)
{
    QStringList known{u"choose"_s, u"wait"_s, u"undo"_s, u"restart"_s, u"save"_s,
                      u"load"_s,   u"hint"_s, u"type"_s, u"drag"_s,    u"key"_s};
    VerbId found;
    for (const VerbId verb : story.verbs.ids()) {
        if (verb == Verb::useWith || !Verb::isPlayers(verb))
            continue;
        known += QString::fromStdString(story.verbs[verb].id);
        if (word == known.back() || (!found && isWord(word, known.back())))
            found = verb;
    }
    if (found)
        return found;
    const QString meant = Suggester(known).nearest(word);
    return failure(meant.isEmpty()
                       ? Tr::tr("'%1' is not a command.").arg(excerpt(word))
                       : Tr::tr("'%1' is not a command; did you mean '%2'?").arg(excerpt(word), meant));
}

Result<Command> parseUseWith(const World &world, const QString &itemName, const QString &targetName)
{
    return findThing(world, itemName, Preference::Carried).and_then([&](ThingId item) {
        return findThing(world, targetName, Preference::None, item).map([&](ThingId target) -> Command {
            return command::Act{Verb::useWith, target, item};
        });
    });
}

std::optional<Point> parsePoint(const QString &across, const QString &down)
{
    const std::optional<double> x = Written{across}.number();
    const std::optional<double> y = Written{down}.number();
    return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

/// \a rest is "THING to THING", or "THING to X Y".
Result<Command> parseDrag(const World &world, const QStringList &rest)
{
    Result<Command> parsed = failure(Tr::tr("Write it as 'drag THING to THING'."));
    for (qsizetype at = 1; at < rest.size() - 1 && !parsed; ++at) {
        if (!isWord(rest[at], u"to"))
            continue;
        const QStringList place = rest.sliced(at + 1);
        parsed = findThing(world, rest.first(at).join(u' '), Preference::InScene)
                     .and_then([&](ThingId item) -> Result<Command> {
                         if (const std::optional<Point> point =
                                 place.size() == 2 ? parsePoint(place[0], place[1]) : std::nullopt)
                             return command::Act{.verb = Verb::dragTo, .item = item, .point = point};
                         return findThing(world, place.join(u' '), Preference::InScene, item)
                             .map([&](ThingId target) -> Command {
                                 return command::Act{Verb::dragTo, target, item};
                             });
                     });
    }
    return parsed;
}

Result<Command> parseKey(const QStringList &rest)
{
    using enum command::Key::Stroke;
    const bool isHalf = rest.size() == 2 && (isWord(rest[1], u"down") || isWord(rest[1], u"up"));
    if (rest.size() != 1 && !isHalf)
        return failure(Tr::tr("'key' needs the name of a key."));
    return command::Key{lowerCase(rest[0].toStdString()),
                        isHalf ? (isWord(rest[1], u"up") ? Up : Down) : Tap};
}

Result<Command> parseWait(const QStringList &rest)
{
    const bool pointed = rest.size() == 4 && isWord(rest[1], u"at");
    const std::optional<Point> pointer = pointed ? parsePoint(rest[2], rest[3]) : std::nullopt;
    if (const std::optional<double> seconds = Written{pointer ? rest[0] : rest.join(u' ')}.number())
        return command::Wait{*seconds, pointer};
    return failure(Tr::tr("'wait' needs a number of seconds."));
}

/// \a rest is what follows "walk to": two numbers, or the id of a zone.
Result<Command> parseWalk(const World &world, const QStringList &rest)
{
    if (const std::optional<Point> point = rest.size() == 2 ? parsePoint(rest[0], rest[1]) : std::nullopt)
        return command::Walk{*point};
    const Ground ground(world, world.state().location);
    const QStringList forms = unicodeForms(rest.join(u' '));
    const auto zone = std::ranges::find_if(
        ground.zones(), [&](ThingId it) { return forms.contains(QString::fromStdString(world.id(it))); });
    if (zone == ground.zones().end())
        return failure(Tr::tr("'walk to' needs two numbers, or the id of a zone."));
    const std::optional<Point> point = ground.wayInto(*zone, world.position(world.hero()));
    return point ? Result<Command>(command::Walk{*point})
                 : failure(Tr::tr("No path leads to '%1'.").arg(excerpt(forms.front())));
}

/// What a choice on offer is known by.
struct ChoiceNames
{
    QString id;
    QString written; ///< Its text as the story has it: untranslated, and with its `${...}`.
    QString shown;
};

/// The ids and written texts come from the story's outline, since compiled choices do not keep them.
std::vector<ChoiceNames> offeredChoices(const World &world)
{
    const std::vector<const Choice *> offered = world.choices();
    if (offered.empty())
        return {};
    const Menu &menu = world.story().menus[world.state().menus.back().menu];
    const Table<Landmark> &landmarks = world.story().outline->landmarks;
    std::vector<const Landmark *> all;
    for (const Landmark &landmark : landmarks) {
        if (landmark.kind == Landmark::Kind::Choice && landmarks[landmark.parent].key == menu.key)
            all.push_back(&landmark);
    }
    std::vector<ChoiceNames> names;
    for (const Choice *choice : offered) {
        const Landmark &landmark = *all.at(choice - menu.choices.data());
        names.push_back({QString::fromStdString(landmark.name),
                         QString::fromStdU16String(landmark.label).simplified(),
                         QString::fromStdString(world.choiceText(*choice)).simplified()});
    }
    return names;
}

Result<Command> parseChoose(const World &world, const QString &name)
{
    const std::vector<ChoiceNames> offered = offeredChoices(world);
    const uint number = name.toUInt();
    if (name.isEmpty() || name == u"0")
        return failure(Tr::tr("'choose' needs the number, the id or the text of a choice."));
    // Without a menu, the game itself tells why nothing can be chosen.
    if (number > 0 || offered.empty())
        return command::Choose{std::max(number, 1U) - 1};

    const QStringList forms = unicodeForms(name);
    const std::array<std::function<bool(const ChoiceNames &)>, 3> tests{
        [&](const ChoiceNames &it) { return forms.contains(it.id); },
        [&](const ChoiceNames &it) { return forms.contains(it.written); },
        [&](const ChoiceNames &it) { return isWord(name, it.written) || isWord(name, it.shown); }};
    for (const auto &fits : tests) {
        if (std::ranges::count_if(offered, fits) > 1)
            return failure(Tr::tr("Several choices on offer are '%1'.").arg(excerpt(name)));
        if (const auto found = std::ranges::find_if(offered, fits); found != offered.end())
            return command::Choose{static_cast<std::uint32_t>(found - offered.begin())};
    }
    return failure(Tr::tr("No choice on offer is '%1'.").arg(excerpt(name)));
}

Result<Command> parseAct(const World &world, VerbId verb, const QStringList &rest)
{
    if (verb == Verb::click && rest.size() == 3 && isWord(rest[0], u"at")) {
        const std::optional<Point> point = parsePoint(rest[1], rest[2]);
        if (!point)
            return failure(Tr::tr("'click at' needs two numbers."));
        return command::Act{.verb = verb, .point = point};
    }
    for (qsizetype at = 1; verb == Verb::use && at < rest.size() - 1; ++at) {
        if (isWord(rest[at], u"with"))
            return parseUseWith(world, rest.first(at).join(u' '), rest.sliced(at + 1).join(u' '));
    }
    return findThing(world, rest.join(u' '), verb == Verb::take ? Preference::InScene : Preference::None)
        .map([verb](ThingId target) -> Command { return command::Act{verb, target}; });
}

} // namespace

Result<QStringList> splitWords(const QString &line)
{
    QStringList words;
    bool inWord = false;
    bool inQuotes = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        if (!inQuotes && line[at].isSpace()) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true))
            words.emplace_back();
        const bool doubled = inQuotes && QStringView(line).mid(at, 2) == u"\"\"";
        if (line[at] != u'"' || doubled)
            words.back() += line[at];
        else
            inQuotes = !inQuotes;
        at += doubled ? 1 : 0;
    }
    if (inQuotes)
        return failure(Tr::tr("A quote is not closed."));
    return words;
}

QString quoteWord(const QString &word)
{
    const bool plain =
        !word.isEmpty() && std::ranges::none_of(word, [](QChar c) { return c.isSpace() || c == u'"'; });
    return plain ? word : u'"' + QString(word).replace(u"\""_s, u"\"\""_s) + u'"';
}

Result<Command> parseCommand(const World &world, const QStringList &words)
{
    const QString first = words.value(0);
    const QStringList rest = words.mid(1);
    if (isWord(first, u"wait"))
        return parseWait(rest);
    if (world.hero() && isWord(first, u"walk")
        && (isWord(rest.value(0), u"to") || !findVerb(world.story(), first)))
        return parseWalk(world, isWord(rest.value(0), u"to") ? rest.mid(1) : rest);
    if (isWord(first, u"choose"))
        return parseChoose(world, rest.join(u' ').simplified());
    // A story may have its own verb `type`, `drag` or `key`. The built-in command then wins only where it
    // fits.
    const Result<VerbId> own = findVerb(world.story(), first);
    if (isWord(first, u"type") && (!own || world.question()))
        return command::Answer{rest.join(u' ').normalized(QString::NormalizationForm_C).toStdString()};
    if (isWord(first, u"drag") && (!own || parseDrag(world, rest)))
        return parseDrag(world, rest);
    if (isWord(first, u"key") && (!own || !findThing(world, rest.join(u' '), Preference::None)))
        return parseKey(rest);
    return own.and_then([&](VerbId verb) -> Result<Command> {
        if (rest.isEmpty())
            return failure(Tr::tr("'%1' needs a thing.").arg(first));
        return parseAct(world, verb, rest);
    });
}

QString spellCommand(const World &world, const Command &command)
{
    const auto name = [&](ThingId thing) { return quoteWord(nameThing(world, thing)); };
    return std::visit(
        Overloaded{
            [](const command::Choose &choose) -> QString { return u"choose %1"_s.arg(choose.index + 1); },
            [](const command::Answer &answer) -> QString {
                return u"type "_s + quoteWord(QString::fromStdString(answer.text));
            },
            [](const command::Key &key) -> QString {
                const std::array strokes{QString(), u" down"_s, u" up"_s};
                return u"key "_s + quoteWord(QString::fromStdString(key.name))
                       + strokes.at(static_cast<std::size_t>(key.stroke));
            },
            [](const command::Wait &wait) -> QString {
                const QString plain = u"wait "_s + numberText(wait.seconds);
                return wait.pointer ? u"%1 at %2 %3"_s.arg(plain, numberText(wait.pointer->x),
                                                           numberText(wait.pointer->y))
                                    : plain;
            },
            [](const command::Walk &walk) -> QString {
                return u"walk to %1 %2"_s.arg(numberText(walk.to.x), numberText(walk.to.y));
            },
            [&](const command::Act &act) -> QString {
                if (act.verb == Verb::dragTo) {
                    const Point at = act.point.value_or(Point());
                    return u"drag %1 to %2"_s.arg(name(act.item),
                                                  act.target ? name(act.target)
                                                             : numberText(at.x) + u' ' + numberText(at.y));
                }
                if (act.point && (!act.target || world.story().config.realTime))
                    return u"click at %1 %2"_s.arg(numberText(act.point->x), numberText(act.point->y));
                if (act.verb == Verb::useWith)
                    return u"use %1 with %2"_s.arg(name(act.item), name(act.target));
                return QString::fromStdString(world.story().verbs[act.verb].id) + u' ' + name(act.target);
            },
        },
        command);
}

QString spellForScenario(const World &world, const Command &command)
{
    if (const auto *choose = std::get_if<command::Choose>(&command)) {
        const std::vector<ChoiceNames> offered = offeredChoices(world);
        const ChoiceNames names = choose->index < offered.size() ? offered[choose->index] : ChoiceNames();
        for (const QString &name : {names.id, names.written}) {
            if (parseChoose(world, name.simplified()) == command)
                return u"choose "_s + quoteWord(name);
        }
    }
    return spellCommand(world, command);
}

} // namespace latchkey
