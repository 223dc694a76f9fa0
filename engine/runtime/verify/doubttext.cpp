#include "verify/doubttext.h"

#include "play/evaluator.h"
#include "play/refusaltext.h"

namespace latchkey {

namespace {

Message askForTheGoal(const Story &story)
{
    const std::vector<Goal> goals = candidateGoals(story);
    const Message names = Message::joined(nameCandidates(story, goals), ", ");
    if (goals.front().kind == Goal::Kind::Ending) {
        return Message::tr(
                   "The answer depends on which ending is the win: %1. Mark each loss with lost=\"1\" on "
                   "its endGame, or the win with lost=\"0\".")
            .arg(names);
    }
    return (story.endings.empty()
                ? Message::tr(
                      "The answer depends on which location without a way out is the win: %1. Name it in "
                      "the config, as <goal>.")
                : Message::tr(
                      "Every ending is a loss, so the answer depends on whether a location without a way "
                      "out is the win: %1. Name it in the config, as <goal>."))
        .arg(names);
}

Message whyOpen(const Story &story, const Doubt &doubt)
{
    using enum Doubt::Cause;
    const std::string &name = doubt.name;
    switch (doubt.cause) {
    case NoGoal:
        return Message::tr("The story has no goal: neither an endGame nor a location without a way out.");
    case SeveralGoals:
        return askForTheGoal(story);
    case OutOfTime:
        return Message::tr("The search ran out of time.");
    case OutOfMemory:
        return Message::tr("The search ran out of memory.");
    case Cancelled:
        return Message::tr("The search was stopped.");
    case TooIntricate:
        return Message::tr("The story's events, with all that they call, are too large to follow.");
    case BadOpening:
        return Message::tr("The game cannot begin, because its opening runs away.");
    case BadEvidence:
        return Message::tr(
            "A path that the search found does not replay. Please report this fault of Latchkey.");
    case Chance:
        return Message::tr("Chance has too many outcomes here, and a win depends on them.");
    case Clock:
        return Message::tr("The timers can run in too many ways, and a win depends on them.");
    case Timing:
        return Message::tr(
            "A win needs the player to act between two moments at which the game's clock stops.");
    case Counter:
        return Message::tr("'%1' takes too many values, and a win depends on it.").arg(name);
    case Instances:
        return Message::tr("Too many instances of '%1' can be made, and a win depends on them.").arg(name);
    case Animation:
        return Message::tr(
                   "Whether the pointer can hit '%1' depends on the frames of an animation, and a win "
                   "depends on it.")
            .arg(name);
    case Floors:
        return Message::tr("The floors of '%1' are too intricate, or can be switched in too many ways.")
            .arg(name);
    case Pixel:
        return Message::tr("What happens here may depend on the very pixel at which someone stands.");
    case Pointer:
        return Message::tr("A win depends on the pointer in real time, through '%1'.").arg(name);
    case Ticks:
        return Message::tr("A win depends on how '%1' goes on from tick to tick.").arg(name);
    case Typing:
        return Message::tr("A win depends on what the player types for '%1', in more ways than comparing it "
                           "with known texts.")
            .arg(name);
    case Persistence:
        return Message::tr("A win depends on '%1', which earlier games may have changed.").arg(name);
    case BeyondProof:
        break;
    }
    return Message::tr("The story uses '%1', which proofs do not cover.").arg(name);
}

} // namespace

Message explain(const Story &story, const Doubt &doubt)
{
    return located(story, whyOpen(story, doubt), doubt.place);
}

Message nameEnding(const Story &story, EndingId ending)
{
    const std::string words = excerptOf(fixedPart(story.endings[ending].lastWords));
    return located(story, words.empty() ? "endGame" : '"' + words + '"', story.endings[ending].place);
}

std::vector<Message> nameCandidates(const Story &story, std::span<const Goal> goals)
{
    std::vector<Message> names;
    for (const Goal &goal : goals) {
        if (!goal.locations.empty()) {
            const Location &location = story.locations[goal.locations.front()];
            names.push_back(located(story, location.id, location.place));
        } else if (!goal.endings.empty()) {
            names.push_back(nameEnding(story, goal.endings.front()));
        }
    }
    return names;
}

} // namespace latchkey
