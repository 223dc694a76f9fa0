#include "scenario/expectation.h"

#include "console/naming.h"
#include "scenario/tr.h"

#include <algorithm>

namespace latchkey {

using scenario::Tr;
using namespace Qt::StringLiterals;

namespace {

QString quotedList(const QStringList &entries)
{
    constexpr qsizetype mostEntries = 20;
    constexpr qsizetype longestEntry = 300;
    QStringList quoted;
    for (const QString &entry : entries.mid(0, mostEntries))
        quoted += u"'%1%2'"_s.arg(entry.left(longestEntry), entry.size() > longestEntry ? u"…" : u"");
    if (entries.size() > mostEntries)
        quoted += u"…"_s;
    return quoted.join(u", ");
}

/// \a some has a placeholder for the entries; \a none is said without any.
QString describe(const QStringList &entries, const QString &some, const QString &none)
{
    return entries.isEmpty() ? none : some.arg(quotedList(entries));
}

template <typename Range, typename Spell>
QStringList textsOf(const Range &range, Spell spell)
{
    QStringList texts;
    for (const auto &entry : range)
        texts += QString::fromStdString(spell(entry));
    return texts;
}

bool anyContains(const QStringList &texts, const QString &part)
{
    const auto plain = [](const QString &text) {
        return text.simplified().normalized(QString::NormalizationForm_C);
    };
    const QString wanted = plain(part);
    return std::ranges::any_of(texts, [&](const QString &text) { return plain(text).contains(wanted); });
}

Observation observeTexts(const QStringList &texts, const QString &part, const QString &some,
                         const QString &none)
{
    return {anyContains(texts, part), describe(texts, some, none)};
}

Observation observeThings(const World &world, const std::vector<ThingId> &things, const QString &name,
                          const QString &some, const QString &none)
{
    return {std::ranges::any_of(things, [&](ThingId thing) { return answersTo(world, thing, name); }),
            describe(textsOf(things, [&](ThingId thing) { return world.id(thing); }), some, none)};
}

QString shown(const Value &value)
{
    const QString text = QString::fromStdString(value.toText());
    return value.isText() ? quotedList({text}) : text;
}

Observation observeExpression(const World &world, const Expression &expression)
{
    const Value value = world.evaluate(expression);
    if (expression.op < Operator::Equal || expression.op > Operator::GreaterOrEqual)
        return {value.isTrue(), Tr::tr("it is %1").arg(shown(value))};
    return {value.isTrue(), Tr::tr("the left side is %1 and the right side %2")
                                .arg(shown(world.evaluate(expression.operands.front())),
                                     shown(world.evaluate(expression.operands.back())))};
}

Observation observeSounds(const QStringList &sounds, const QString &key)
{
    return {std::ranges::count(sounds, key, soundKey) > 0,
            describe(sounds, Tr::tr("the game played %1"), Tr::tr("the game played no sound"))};
}

} // namespace

Result<Observation> observe(const Expectation &expectation, const Game &game, const Turn &turn)
{
    using Kind = Expectation::Kind;
    const World world = game.world();
    const QString &argument = expectation.argument.value;
    switch (expectation.kind) {
    case Kind::Message:
    case Kind::Silence: {
        Observation said = observeTexts(turn.messages(), argument, Tr::tr("the game said %1"),
                                        Tr::tr("the game said nothing"));
        said.holds ^= expectation.kind == Kind::Silence;
        return said;
    }
    case Kind::Sound:
        return observeSounds(turn.sounds(), argument);
    case Kind::Has:
        return observeThings(world, game.state().inventory, argument, Tr::tr("the player carries %1"),
                             Tr::tr("the player carries nothing"));
    case Kind::Sees: {
        std::vector<ThingId> things = world.scene();
        std::ranges::copy(world.labels(), std::back_inserter(things));
        return observeThings(world, things, argument, Tr::tr("the scene holds %1"),
                             Tr::tr("the scene is empty"));
    }
    case Kind::Location: {
        const QString here = QString::fromStdString(game.story().locations[game.state().location].id);
        return Observation{here == argument, Tr::tr("the player is in '%1'").arg(here)};
    }
    case Kind::That:
        return loadedStoryOf(game.edition())
            ->compileExpression(argument, game.state().location)
            .map([&](const Expression &test) { return observeExpression(world, test); });
    case Kind::Choice:
        return observeTexts(
            textsOf(world.choices(), [&](const Choice *choice) { return world.choiceText(*choice); }),
            argument, Tr::tr("the choices are %1"), Tr::tr("no choice is on offer"));
    case Kind::Question: {
        const Question *asked = world.question();
        return observeTexts(asked ? QStringList(QString::fromStdString(world.fillInMenu(asked->text)))
                                  : QStringList(),
                            argument, Tr::tr("the question is %1"), Tr::tr("nothing is asked"));
    }
    case Kind::Label:
        return observeTexts(textsOf(world.labels(), [&](ThingId label) { return world.labelText(label); }),
                            argument, Tr::tr("the labels show %1"), Tr::tr("no label is shown"));
    case Kind::Refused:
        return observeTexts(turn.refusal ? QStringList(*turn.refusal) : QStringList(), argument,
                            Tr::tr("the command was refused with %1"), Tr::tr("the command was played"));
    case Kind::Lost:
        if (game.state().ended)
            return Observation{world.isLost(), world.isLost() ? Tr::tr("the game has ended with a loss")
                                                              : Tr::tr("the game has ended without a loss")};
        break;
    case Kind::Ended:
        break;
    }
    return Observation{game.state().ended,
                       game.state().ended ? Tr::tr("the game has ended") : Tr::tr("the game goes on")};
}

} // namespace latchkey
