#include "crosscheck.h"

#include "plainsearch.h"
#include "randomstory.h"
#include "support/stories.h"

namespace latchkey::test {

using namespace Qt::StringLiterals;

namespace {

constexpr std::size_t mostPlainStates = 400;
/// Memory, unlike time, runs out at the same point on every machine.
constexpr std::size_t searchBytes = 400'000;

bool disagree(std::optional<bool> ours, std::optional<bool> theirs)
{
    return ours && theirs && ours != theirs;
}

std::optional<Goal> goalFor(const LoadedStory &loaded, std::uint64_t seed)
{
    if (seed % 7 == 1)
        return Goal{Goal::Kind::Locations, {LocationId::at(loaded.story.locations.size() - 1)}};
    if (seed % 7 == 2)
        return Goal{.kind = Goal::Kind::Condition,
                    .condition = *loaded.compileExpression(u"location = 'r1' and (has('item0') or n = 2)"_s)};
    return defaultGoal(loaded.story);
}

QString checkDeadEnd(const Story &story, const Proof &proof, State state)
{
    State before = state;
    for (const Command &command : proof.deadEndPath)
        before = std::exchange(state, step(story, state, command).state);
    if (plainSearch(story, *proof.goal, state, mostPlainStates).winnable == true)
        return u"the dead end can be won"_s;
    if (!proof.deadEndPath.empty() && proof.endsOnFatalCommand
        && plainSearch(story, *proof.goal, before, mostPlainStates).winnable == false)
        return u"the game is lost before the fatal command"_s;
    return {};
}

} // namespace

QString followHints(const Story &story, State state)
{
    for (std::vector<State> seen; std::ranges::count(seen, state) == 0;) {
        const Hint hint = findHint(story, std::span(&state, 1));
        if (hint.kind != Hint::Kind::Next)
            return hint.kind == Hint::Kind::Won ? QString() : u"the hints give up"_s;
        seen.push_back(std::exchange(state, step(story, state, hint.commands.front()).state));
    }
    return u"the hints go in circles"_s;
}

QString crossCheck(std::uint64_t seed, Tally &tally)
{
    const StoryPtr loaded = storyFrom(randomStory(seed));
    if (!loaded->isPlayable())
        return findings(loaded->diagnostics);
    const Story &story = loaded->story;
    const std::optional<Goal> goal = goalFor(*loaded, seed);
    const Outcome opening = begin(story, State::initial(story));
    if (!goal || opening.refusal)
        return {};

    const Proof proof = prove(story, {.goal = goal, .budget = {.bytes = searchBytes}});
    const PlainVerdict plain = plainSearch(story, *goal, opening.state, mostPlainStates);
    ++tally.stories;
    tally.complete += plain.isComplete ? 1 : 0;
    ++(proof.doubt               ? tally.undecided
       : proof.winnable == false ? tally.unwinnable
       : proof.deadEnd == true   ? tally.withDeadEnd
                                 : tally.flawless);
    if (disagree(proof.winnable, plain.winnable))
        return u"winnable differs"_s;
    if (disagree(proof.deadEnd, plain.deadEnd))
        return u"deadEnd differs"_s;
    if (proof.doubt.has_value() == (proof.winnable && proof.deadEnd))
        return u"an open answer has no cause"_s;
    if (proof.doubt && proof.doubt->cause == Doubt::Cause::BadEvidence)
        return u"a path does not replay"_s;
    if (proof.doubt && !proof.doubt->hasPlace() && plain.isComplete)
        return u"a small story is undecided"_s;
    if (const QString fault = proof.deadEnd == true ? checkDeadEnd(story, proof, opening.state) : QString();
        !fault.isEmpty())
        return fault;
    return proof.winnable == true && seed % 7 == 3 && plain.isComplete ? followHints(story, opening.state)
                                                                       : QString();
}

} // namespace latchkey::test
