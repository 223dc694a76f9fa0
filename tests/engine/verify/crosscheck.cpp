#include "crosscheck.h"

#include "inputstory.h"
#include "puzzlestory.h"
#include "randomstory.h"
#include "reports/proving.h"
#include "support/stories.h"
#include "walkingstory.h"

namespace latchkey::test {

using namespace Qt::StringLiterals;

namespace {

/// A story, and how far the two searches go in it.
struct Case
{
    StoryPtr loaded;
    std::optional<Goal> goal;
    HitTest canHit;
    std::size_t mostPlainStates = 0;
    std::size_t searchBytes = 0; ///< Memory, unlike time, runs out at the same point on every machine.
    bool listsEndings = false;
    bool followsHints = false;
    Method method = Method::Both;

    [[nodiscard]] PlainVerdict search(const Goal &wanted, std::span<const State> starts) const
    {
        return plainSearch(loaded->story, wanted, starts, mostPlainStates, canHit);
    }
};

bool disagree(std::optional<bool> ours, std::optional<bool> theirs)
{
    return ours && theirs && ours != theirs;
}

std::optional<Goal> sideGoal(const LoadedStory &loaded, std::uint64_t seed)
{
    if (seed % 7 == 1)
        return Goal{Goal::Kind::Locations, {LocationId::at(loaded.story.locations.size() - 1)}};
    if (seed % 7 == 2)
        return Goal{.kind = Goal::Kind::Condition,
                    .condition = *loaded.compileExpression(u"location = 'r1' and (has('item0') or n = 2)"_s)};
    return std::nullopt;
}

QString checkWalkthrough(const Case &tried, const Proof &proof)
{
    const Story &story = tried.loaded->story;
    State state = openingOf(story, proof.walkthroughSeed);
    for (const Command &command : proof.walkthrough) {
        Outcome outcome = step(story, state, command);
        // A wait of a walkthrough passes over the timers that do not matter.
        if (!std::holds_alternative<command::Wait>(command)
            && !isFair({story, state}, command, outcome, tried.canHit))
            return u"the walkthrough is not fair"_s;
        state = std::move(outcome.state);
    }
    return {};
}

QString checkDeadEnd(const Case &tried, const Proof &proof, const Goal &goal)
{
    const Story &story = tried.loaded->story;
    State state = openingOf(story, proof.deadEndSeed);
    State before = state;
    for (const Command &command : proof.deadEndPath)
        before = std::exchange(state, step(story, state, command).state);
    if (tried.search(goal, {&state, 1}).winnable == true)
        return u"the dead end can be won"_s;
    if (!proof.deadEndPath.empty() && goal.isLoss(story, state))
        return u"the dead end is a loss"_s;
    if (!proof.deadEndPath.empty() && proof.endsOnFatalCommand
        && tried.search(goal, {&before, 1}).winnable == false)
        return u"the game is lost before the fatal command"_s;
    return {};
}

QString checkEndings(const Case &tried, const Proof &proof, std::span<const State> starts)
{
    for (const EndingId ending : proof.endings.ids()) {
        if (proof.endings[ending] != Reach::Unknown
            && disagree(proof.endings[ending] == Reach::Fairly,
                        tried.search({.endings = {ending}}, starts).winnable))
            return u"an ending's reach differs"_s;
    }
    return {};
}

void count(const Proof &proof, Tally &tally)
{
    ++tally.stories;
    tally.outOfMemory += proof.doubt && proof.doubt->cause == Doubt::Cause::OutOfMemory ? 1 : 0;
    ++(proof.doubt ? (proof.doubt->cause == Doubt::Cause::SeveralGoals ? tally.ambiguous : tally.undecided)
       : proof.winnable == false ? tally.unwinnable
       : proof.deadEnd == true   ? tally.withDeadEnd
                                 : tally.flawless);
}

QString check(const Case &tried, Tally &tally)
{
    const StoryPtr &loaded = tried.loaded;
    if (!loaded->isPlayable())
        return findings(loaded->diagnostics);
    const Story &story = loaded->story;
    const std::vector<State> starts = everyOpening(story);
    const HitMap hits = hitMapOf(*loaded);
    const Proof proof = prove(hits, {.goal = tried.goal,
                                     .budget = {.bytes = tried.searchBytes},
                                     .listsEndings = tried.listsEndings,
                                     .method = tried.method});
    if (proof.goals.empty() || (proof.doubt && proof.doubt->cause == Doubt::Cause::BadOpening))
        return {};
    count(proof, tally);

    PlainVerdict plain;
    for (const Goal &goal : proof.goals) {
        plain = tried.search(goal, starts);
        if (disagree(proof.winnable, plain.winnable))
            return u"winnable differs"_s;
        if (disagree(proof.deadEnd, plain.deadEnd))
            return u"deadEnd differs"_s;
        if (const QString fault = proof.deadEnd == true ? checkDeadEnd(tried, proof, goal) : QString();
            !fault.isEmpty())
            return fault;
    }
    tally.complete += plain.isComplete ? 1 : 0;
    tally.withFouls += plain.metAFoul ? 1 : 0;
    tally.decidedByFairness += proof.obstacle
                                       && (proof.obstacle->kind == Obstacle::Kind::Unhit
                                           || proof.obstacle->kind == Obstacle::Kind::Clue)
                                   ? 1
                                   : 0;

    if (proof.doubt.has_value() == (proof.winnable && proof.deadEnd))
        return u"an open answer has no cause"_s;
    if (proof.doubt && proof.doubt->cause == Doubt::Cause::BadEvidence)
        return u"a path does not replay"_s;
    if (proof.doubt && proof.doubt->cause < Doubt::Cause::Chance && proof.goals.size() == 1
        && plain.isComplete)
        return u"a small story is undecided"_s;
    if (const QString fault = checkWalkthrough(tried, proof) + checkEndings(tried, proof, starts);
        !fault.isEmpty())
        return fault;
    // The luckiest win need not be as short with any one seed.
    if (proof.winnable == true && plain.isComplete && proof.goals.size() == 1 && !plain.metLuck
        && 4 * proof.walkthrough.size() > 5 * *plain.shortest + (story.config.hero ? 8 : 0))
        return u"the walkthrough has %1 commands, where %2 do"_s.arg(proof.walkthrough.size())
            .arg(*plain.shortest);
    return proof.winnable == true && tried.followsHints && plain.isComplete
                   && (!plain.metLuck || proof.deadEnd == false)
               ? followHints(hits, openingOf(story, proof.walkthroughSeed), tried.canHit, plain.metLuck)
               : QString();
}

/// Both engines are each given about half of the stories of every sort.
Method methodFor(std::uint64_t seed)
{
    return seed / 42 % 2 == 0 ? Method::Diagrams : Method::Search;
}

} // namespace

QString followHints(const HitMap &hits, State state, const HitTest &canHit, bool mayBeUnlucky)
{
    constexpr std::size_t mostHints = 5000;
    Hinter hinter(hits);
    for (std::vector<State> seen; std::ranges::count(seen, state) == 0 && seen.size() < mostHints;) {
        const Hint hint = hinter.find(std::span(&state, 1));
        if (hint.kind != Hint::Kind::Next)
            return hint.kind == Hint::Kind::Won || (mayBeUnlucky && state.ended) ? QString()
                                                                                 : u"the hints give up"_s;
        const Command &command = hint.commands.front();
        Outcome outcome = step(hits.story(), state, command);
        if (!std::holds_alternative<command::Wait>(command)
            && !isFair({hits.story(), state}, command, outcome, canHit) && !mayBeUnlucky)
            return u"a hint is not fair"_s;
        seen.push_back(std::exchange(state, std::move(outcome.state)));
    }
    return u"the hints go in circles"_s;
}

QString crossCheck(std::uint64_t seed, Tally &tally)
{
    const StoryPtr loaded = loadRandomStory(seed);
    return check({.loaded = loaded,
                  .goal = sideGoal(*loaded, seed),
                  .canHit = canHitInRandomStory,
                  .mostPlainStates = 400,
                  .searchBytes = 1'500'000,
                  .listsEndings = seed % 7 == 4,
                  .followsHints = seed % 7 == 3,
                  .method = methodFor(seed)},
                 tally);
}

QString crossCheckWalking(std::uint64_t seed, Tally &tally)
{
    return check({.loaded = storyFrom(randomWalkingStory(seed)),
                  .mostPlainStates = 2000,
                  .searchBytes = 8'000'000,
                  .followsHints = seed % 2 == 0,
                  .method = methodFor(seed)},
                 tally);
}

QString crossCheckInputs(std::uint64_t seed, Tally &tally)
{
    return check({.loaded = loadWithSquares(randomInputStory(seed)),
                  .canHit = canHitInRandomStory,
                  .mostPlainStates = 1500,
                  .searchBytes = 8'000'000,
                  .followsHints = seed % 5 == 0,
                  .method = methodFor(seed)},
                 tally);
}

QString crossCheckPuzzles(std::uint64_t seed, Tally &tally)
{
    return check({.loaded = storyFrom(randomPuzzleStory(seed)),
                  .mostPlainStates = 3000,
                  .searchBytes = 32'000'000,
                  .followsHints = seed % 5 == 0,
                  .method = methodFor(seed)},
                 tally);
}

} // namespace latchkey::test
