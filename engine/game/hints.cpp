#include "game/hints.h"

#include "game/commandtext.h"
#include "game/game.h"
#include "game/tr.h"
#include "game/verdicttext.h"

namespace latchkey {

using game::Tr;

namespace {

QString nameOf(const World &world, ThingId thing)
{
    return QString::fromStdString(world.name(thing));
}

QString instruction(const World &world, const command::Act &act)
{
    if (!act.target)
        return Tr::tr("Click beside everything.");
    const QString target = nameOf(world, act.target);
    if (act.verb == Verb::useWith)
        return Tr::tr("Use “%1” with “%2”.").arg(nameOf(world, act.item), target);
    const std::map<VerbId, QString> sentences{
        {Verb::click, Tr::tr("Click “%1”.")},  {Verb::look, Tr::tr("Look at “%1”.")},
        {Verb::take, Tr::tr("Take “%1”.")},    {Verb::use, Tr::tr("Use “%1”.")},
        {Verb::open, Tr::tr("Open “%1”.")},    {Verb::close, Tr::tr("Close “%1”.")},
        {Verb::talk, Tr::tr("Talk to “%1”.")},
    };
    if (sentences.contains(act.verb))
        return sentences.at(act.verb).arg(target);
    return Tr::tr("Try “%1” on “%2”.")
        .arg(QString::fromStdString(world.translated(world.story().verbs[act.verb].id)), target);
}

QString instruction(const World &world, const Command &command)
{
    if (const auto *act = std::get_if<command::Act>(&command))
        return instruction(world, *act);
    if (const auto *choose = std::get_if<command::Choose>(&command))
        return Tr::tr("Choose “%1”.")
            .arg(QString::fromStdString(world.choiceText(*world.choices()[choose->index])));
    return world.story().usesTime ? Tr::tr("Wait a little.") : Tr::tr("Look around, to let a turn pass.");
}

// A player needs no help with doors, so the steps are about the first command that is more than a walk.
void describeWay(const Game &game, const std::vector<Command> &commands, Advice &advice)
{
    State state = game.state();
    auto deed = commands.begin();
    for (; deed + 1 != commands.end() && state.menus.empty(); ++deed) {
        State next = step(game.story(), state, *deed).state;
        if (next.location == state.location)
            break;
        state = std::move(next);
    }
    const World there(game.story(), state);
    const auto *act = std::get_if<command::Act>(&*deed);
    advice.location = state.location;
    advice.thing = act ? act->target : ThingId{};
    advice.steps += deed == commands.begin()
                        ? Tr::tr("There is something to do right here.")
                        : Tr::tr("Go to “%1”.").arg(QString::fromStdString(there.name(state.location)));
    if (advice.thing)
        advice.steps += Tr::tr("Take a closer look at “%1”.").arg(nameOf(there, advice.thing));
    else if (std::holds_alternative<command::Choose>(*deed))
        advice.steps += Tr::tr("Think about what to say.");
    else
        advice.steps += Tr::tr("It is not about any one thing.");
    advice.steps += instruction(there, *deed);
}

} // namespace

Advice Adviser::advise(const Game &game, const Budget &budget)
{
    Hint hint{.kind = Hint::Kind::Next, .commands = restOfWay(game)};
    if (hint.commands.empty())
        hint = findHint(game.story(), game.states(), budget);
    m_story = game.loaded();
    m_start = game.state();
    m_way = hint.commands;

    Advice advice{hint.kind};
    switch (hint.kind) {
    case Hint::Kind::Next:
        advice.command = hint.commands.front();
        advice.line = spellCommand(game.world(), hint.commands.front());
        describeWay(game, hint.commands, advice);
        break;
    case Hint::Kind::Won:
        advice.steps += Tr::tr("You have won already.");
        break;
    case Hint::Kind::Lost:
        advice.undoSteps = hint.lastWinnable ? game.history().size() - *hint.lastWinnable : 0;
        advice.steps +=
            advice.undoSteps == 0
                ? Tr::tr("This game can no longer be won.")
                : Tr::tr("This game can no longer be won. Commands to undo: %1.").arg(advice.undoSteps);
        break;
    case Hint::Kind::SwitchedOff:
        advice.steps += Tr::tr("This story gives no hints.");
        break;
    case Hint::Kind::Unknown:
        advice.steps += hint.doubt ? Tr::tr("No hint was found. %1").arg(explain(game.story(), *hint.doubt))
                                   : Tr::tr("No hint was found.");
        break;
    }
    return advice;
}

// A way may pass a state twice, and only its last visit is sure to lead on.
std::vector<Command> Adviser::restOfWay(const Game &game) const
{
    if (m_story != game.loaded())
        return {};
    auto rest = m_way.end();
    State state = m_start;
    for (auto command = m_way.begin(); command != m_way.end(); ++command) {
        if (state == game.state())
            rest = command;
        state = step(game.story(), state, *command).state;
    }
    return {rest, m_way.end()};
}

} // namespace latchkey
