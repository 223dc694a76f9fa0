#include "playthrough/hints/adviser.h"

#include "play/walking/approach.h"
#include "playthrough/controls/verbs.h"
#include "playthrough/game.h"
#include "verify/doubttext.h"

namespace latchkey {

namespace {

Message instruction(const World &world, const command::Act &act)
{
    if (!act.target)
        return Message::tr("Click beside everything.");
    const std::string target = world.name(act.target);
    if (act.verb == Verb::useWith)
        return Message::tr("Use “%1” with “%2”.").arg(world.name(act.item), target);
    if (act.verb == Verb::dragTo)
        return Message::tr("Drag “%1” to “%2”.").arg(world.name(act.item), target);
    const std::map<VerbId, Message> sentences{
        {Verb::click, Message::tr("Click “%1”.")},  {Verb::look, Message::tr("Look at “%1”.")},
        {Verb::take, Message::tr("Take “%1”.")},    {Verb::use, Message::tr("Use “%1”.")},
        {Verb::open, Message::tr("Open “%1”.")},    {Verb::close, Message::tr("Close “%1”.")},
        {Verb::talk, Message::tr("Talk to “%1”.")},
    };
    if (sentences.contains(act.verb))
        return sentences.at(act.verb).arg(target);
    return Message::tr("Try “%1” on “%2”.").arg(world.translated(world.story().verbs[act.verb].id), target);
}

/// The zone that \a command sets off, if the player knows it by a name.
ThingId namedZoneOf(const World &world, const Command &command)
{
    const ThingId zone = approachOf(world, command).zone;
    return zone && !world.definition(zone).name.empty() ? zone : ThingId{};
}

Message instruction(const World &world, const command::Walk &walk)
{
    if (const ThingId zone = namedZoneOf(world, walk))
        return Message::tr("Walk to “%1”.").arg(world.name(zone));
    const std::array<Message, directionNames.size()> sentences{
        Message::tr("Walk to the right."), Message::tr("Walk down and to the right."),
        Message::tr("Walk down."),         Message::tr("Walk down and to the left."),
        Message::tr("Walk to the left."),  Message::tr("Walk up and to the left."),
        Message::tr("Walk up."),           Message::tr("Walk up and to the right.")};
    const std::optional<Direction> direction = directionOf(walk.to - world.position(world.hero()));
    return sentences.at(static_cast<std::size_t>(direction.value_or(Direction::Down)));
}

Message instruction(const World &world, const Command &command)
{
    if (const auto *act = std::get_if<command::Act>(&command))
        return instruction(world, *act);
    if (const auto *walk = std::get_if<command::Walk>(&command))
        return instruction(world, *walk);
    if (const auto *choose = std::get_if<command::Choose>(&command))
        return Message::tr("Choose “%1”.").arg(world.choiceText(*world.choices()[choose->index]));
    if (const auto *answer = std::get_if<command::Answer>(&command))
        return answer->text.empty() ? Message::tr("Leave the answer empty.")
                                    : Message::tr("Type “%1”.").arg(answer->text);
    if (const auto *key = std::get_if<command::Key>(&command)) {
        const std::vector<StoryKey> keys = world.keys();
        return Message::tr("Press “%1”.")
            .arg(playthrough::labelOf(*std::ranges::find(keys, key->name, &StoryKey::name)));
    }
    return command == Command(passingTurn(world.story())) ? Message::tr("Let a turn pass.")
                                                          : Message::tr("Wait a little.");
}

/// For a story that does not tell what wins.
Message warningOf(const Story &story, const State &state, const Command &command)
{
    const State after = step(story, state, command).state;
    if (!after.ended && !anyOf(candidateGoals(story)).isMet(story, after))
        return {};
    return Message::tr("Careful: this ends the game, and the story does not tell whether that is a win.");
}

// A player needs no help with doors, so the steps are about the first command that does not change the
// location.
void describeWay(const Game &game, const Hint &hint, Advice &advice)
{
    const std::vector<Command> &commands = hint.commands;
    State state = game.state();
    auto hinted = commands.begin();
    for (; hinted + 1 != commands.end() && state.menus.empty(); ++hinted) {
        State next = step(game.story(), state, *hinted).state;
        if (next.location == state.location)
            break;
        state = std::move(next);
    }
    const World there(game.story(), state);
    const auto *act = std::get_if<command::Act>(&*hinted);
    advice.location = state.location;
    advice.thing = act ? act->target : namedZoneOf(there, *hinted);
    advice.steps.push_back(hinted == commands.begin()
                               ? Message::tr("There is something to do right here.")
                               : Message::tr("Go to “%1”.").arg(there.name(state.location)));
    if (advice.thing)
        advice.steps.push_back(Message::tr("Take a closer look at “%1”.").arg(there.name(advice.thing)));
    else if (!state.menus.empty() && !std::holds_alternative<command::Wait>(*hinted))
        advice.steps.push_back(Message::tr("Think about what to say."));
    else if (std::holds_alternative<command::Walk>(*hinted))
        advice.steps.push_back(Message::tr("It matters where you walk."));
    else
        advice.steps.push_back(Message::tr("It is not about any one thing."));
    advice.steps.push_back(instruction(there, *hinted));
    if (const Message warning = hint.isGoalAGuess ? warningOf(game.story(), state, *hinted) : Message();
        !warning.empty()) {
        // The second step may be enough to make the player do it.
        advice.steps[1] = advice.steps[1] + " " + warning;
        advice.steps[2] = advice.steps[2] + " " + warning;
        advice.warning = hinted == commands.begin() ? warning : Message();
    }
}

Message whyLost(const Hint &hint, std::size_t undoSteps)
{
    if (hint.isGoalAGuess) {
        return undoSteps == 0
                   ? Message::tr("The story's furthest ending can no longer be reached.")
                   : Message::tr(
                         "The story's furthest ending can no longer be reached. Commands to undo: %1.")
                         .arg(std::to_string(undoSteps));
    }
    return undoSteps == 0 ? Message::tr("This game can no longer be won.")
                          : Message::tr("This game can no longer be won. Commands to undo: %1.")
                                .arg(std::to_string(undoSteps));
}

} // namespace

Advice Adviser::advise(const Game &game, const PicturesPtr &pictures, const Budget &budget)
{
    Hint hint{.kind = Hint::Kind::Next, .commands = restOfWay(game), .isGoalAGuess = m_hint.isGoalAGuess};
    if (m_edition != game.edition()) {
        m_hinter.reset();
        m_hinter.emplace(m_hits.emplace(game.story(), std::make_shared<Silhouettes>(pictures)));
    }
    if (hint.commands.empty())
        hint = m_hinter->find(game.states(), budget);
    m_edition = game.edition();
    m_start = game.state();
    m_hint = hint;

    Advice advice{hint.kind};
    switch (hint.kind) {
    case Hint::Kind::Next:
        advice.command = hint.commands.front();

        describeWay(game, hint, advice);
        break;
    case Hint::Kind::Won:
        advice.steps.push_back(hint.isGoalAGuess
                                   ? Message::tr("You have reached the story's furthest ending.")
                                   : Message::tr("You have won already."));
        break;
    case Hint::Kind::Lost:
        advice.undoSteps = hint.lastWinnable ? game.history().size() - *hint.lastWinnable : 0;
        advice.steps.push_back(whyLost(hint, advice.undoSteps));
        break;
    case Hint::Kind::SwitchedOff:
        advice.steps.push_back(Message::tr("This story gives no hints."));
        break;
    case Hint::Kind::Unknown:
        advice.steps.push_back(
            hint.doubt ? Message::tr("No hint was found. %1").arg(explain(game.story(), *hint.doubt))
                       : Message::tr("No hint was found."));
        break;
    }
    return advice;
}

// The remembered solution may pass the present state twice. Going on from the last visit avoids a loop.
std::vector<Command> Adviser::restOfWay(const Game &game) const
{
    if (m_edition != game.edition())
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
