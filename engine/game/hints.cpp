#include "game/hints.h"

#include "game/commandtext.h"
#include "game/game.h"
#include "game/stagesilhouettes.h"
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
    return command == Command(passingTurn(world.story())) ? Tr::tr("Let a turn pass.")
                                                          : Tr::tr("Wait a little.");
}

/// For a story that does not tell what wins.
QString warningOf(const Story &story, const State &state, const Command &command)
{
    const State after = step(story, state, command).state;
    if (!after.ended && !anyOf(candidateGoals(story)).isMet(story, after))
        return {};
    return Tr::tr("Careful: this ends the game, and the story does not tell whether that is a win.");
}

// A player needs no help with doors, so the steps are about the first command that is more than a walk.
void describeWay(const Game &game, const Hint &hint, Advice &advice)
{
    const std::vector<Command> &commands = hint.commands;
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
    if (const QString warning = hint.isGoalAGuess ? warningOf(game.story(), state, *deed) : QString();
        !warning.isEmpty()) {
        // The second step may be enough to make the player do it.
        advice.steps[1] += u' ' + warning;
        advice.steps[2] += u' ' + warning;
        advice.warning = deed == commands.begin() ? warning : QString();
    }
}

QString whyLost(const Hint &hint, std::size_t undoSteps)
{
    if (hint.isGoalAGuess) {
        return undoSteps == 0
                   ? Tr::tr("The story's furthest ending can no longer be reached.")
                   : Tr::tr("The story's furthest ending can no longer be reached. Commands to undo: %1.")
                         .arg(undoSteps);
    }
    return undoSteps == 0 ? Tr::tr("This game can no longer be won.")
                          : Tr::tr("This game can no longer be won. Commands to undo: %1.").arg(undoSteps);
}

} // namespace

Advice Adviser::advise(const Game &game, const Budget &budget)
{
    Hint hint{.kind = Hint::Kind::Next, .commands = restOfWay(game), .isGoalAGuess = m_hint.isGoalAGuess};
    if (m_story != game.loaded())
        m_hits.emplace(hitMapOf(*game.loaded()));
    if (hint.commands.empty())
        hint = findHint(*m_hits, game.states(), budget);
    m_story = game.loaded();
    m_start = game.state();
    m_hint = hint;

    Advice advice{hint.kind};
    switch (hint.kind) {
    case Hint::Kind::Next:
        advice.command = hint.commands.front();
        advice.line = spellCommand(game.world(), hint.commands.front());
        describeWay(game, hint, advice);
        break;
    case Hint::Kind::Won:
        advice.steps += hint.isGoalAGuess ? Tr::tr("You have reached the story's furthest ending.")
                                          : Tr::tr("You have won already.");
        break;
    case Hint::Kind::Lost:
        advice.undoSteps = hint.lastWinnable ? game.history().size() - *hint.lastWinnable : 0;
        advice.steps += whyLost(hint, advice.undoSteps);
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
    const std::vector<Command> &way = m_hint.commands;
    auto rest = way.end();
    State state = m_start;
    for (auto command = way.begin(); command != way.end(); ++command) {
        if (state == game.state())
            rest = command;
        state = step(game.story(), state, *command).state;
    }
    return {rest, way.end()};
}

} // namespace latchkey
