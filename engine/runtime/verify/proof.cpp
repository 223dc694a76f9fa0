#include "verify/proof.h"

#include "play/step.h"
#include "verify/search/loss.h"
#include "verify/search/search.h"

#include <algorithm>

namespace latchkey {

using namespace proving;

namespace {

/// A path, played again.
struct Replay
{
    bool isRefused = false;
    std::size_t fairCommands = 0; ///< Before the first foul.
    State end;
};

/// \a visit sees the state after each command.
Replay replay(const Rules &rules, const State &start, const std::vector<Command> &path,
              const std::function<void(const State &)> &visit = {})
{
    Replay replay{.end = start};
    for (std::size_t at = 0; at < path.size() && !replay.isRefused; ++at) {
        Outcome outcome = step(rules.story, replay.end, path[at]);
        replay.isRefused = outcome.refusal.has_value();
        if (replay.fairCommands == at && rules.fairness.foulsOf(replay.end, path[at], outcome).empty())
            ++replay.fairCommands;
        replay.end = std::move(outcome.state);
        if (visit)
            visit(replay.end);
    }
    return replay;
}

bool wins(const Rules &rules, const State &start, const std::vector<Command> &path)
{
    const Replay played = replay(rules, start, path);
    return !played.isRefused && played.fairCommands == path.size()
           && rules.goal.isMet(rules.story, played.end);
}

/// Cuts the dead-end path off after its fatal command, and finds the obstacle. Returns false if the path does
/// not replay, or contradicts the proof.
bool explainDeadEnd(const Rules &rules, Meter &meter, const State &start, Proof &proof)
{
    std::vector<State> states{start};
    const Replay played =
        replay(rules, start, proof.deadEndPath, [&](const State &state) { states.push_back(state); });
    if (played.isRefused)
        return false;
    const Turning turning = findTurning(rules, meter, states);
    const std::size_t lost = turning.firstLost;
    proof.deadEndPath.resize(lost);
    if (lost == 0 && proof.winnable == true)
        return false;
    if (lost == 0)
        proof.winnable = false;
    proof.endsOnFatalCommand =
        lost == 0 || turning.lastWinnable == lost - 1 || (lost == 1 && proof.winnable == true);
    proof.isDeadEndPathFair = played.fairCommands >= lost;
    proof.obstacle = findObstacle(rules, meter, states[lost == 0 ? 0 : lost - 1], states[lost]);
    return true;
}

/// Answers the questions about the games that begin in one state.
class Prover
{
public:
    Prover(const HitMap &hits, Meter &meter, const State &start)
        : m_hits(hits)
        , m_meter(meter)
        , m_start(start)
    {
        endings.resize(hits.story().endings.size());
    }

    Proof prove(const Goal &goal)
    {
        const std::optional<Rules> rules = deriveRules(goal, {m_hits});
        if (!rules)
            return {.doubt = Doubt{Doubt::Cause::TooIntricate}};
        Proof proof = search(*rules, Search::Aim::WinAndDeadEnd);
        if (proof.deadEnd == true && !explainDeadEnd(*rules, m_meter, m_start, proof))
            return {.doubt = Doubt{Doubt::Cause::BadEvidence}};
        allowForChance(*rules, proof);
        return proof;
    }

    // "Not winnable" and "has a dead end" are proved for the union of the candidates, since they then hold
    // for each candidate and for any combination. "Winnable" and "no dead end" must be proved for each one.
    Proof proveWhichever(std::span<const Goal> candidates)
    {
        Proof proof = prove(anyOf(candidates));
        proof.endsOnFatalCommand = proof.deadEndPath.empty();
        if (proof.winnable != true)
            return proof;
        for (const Goal &goal : candidates) {
            const std::optional<Rules> rules = deriveRules(goal, {m_hits});
            Proof one{.doubt = Doubt{Doubt::Cause::TooIntricate}};
            if (rules) {
                one = search(*rules, proof.deadEnd == false ? Search::Aim::WinAndDeadEnd : Search::Aim::Win);
                allowForChance(*rules, one);
            }
            const bool differs = one.winnable == false || (proof.deadEnd == false && one.deadEnd == true);
            if (proof.deadEnd == false && one.deadEnd != false) {
                proof.deadEnd.reset();
                proof.doubt = one.doubt;
            }
            if (differs)
                proof.doubt = {Doubt::Cause::SeveralGoals};
            if (one.winnable != true) {
                proof.winnable.reset();
                proof.walkthrough.clear();
                proof.doubt = differs ? proof.doubt : one.doubt;
                break;
            }
            if (one.walkthrough.size() > proof.walkthrough.size())
                proof.walkthrough = std::move(one.walkthrough);
        }
        return proof;
    }

    Table<Reach, Ending> endings; ///< Only what the searches have found out in passing.
    bool isHopeless = false;      ///< A search whose goal was any ending at all gave no answer.

private:
    Proof search(const Rules &rules, Search::Aim aim)
    {
        Findings findings = Search::run(rules, m_meter, aim, m_start);
        if (findings.winnable == true && !wins(rules, m_start, findings.win))
            return {.doubt = Doubt{Doubt::Cause::BadEvidence}};
        for (const EndingId ending : findings.endings)
            endings[ending] = Reach::Fairly;
        // If the story has no fouls, a failed search proves that the goal's endings are unreachable.
        if (findings.winnable == false && !rules.mayBeUnfair() && !rules.openingChance) {
            for (const EndingId ending : rules.goal.endings)
                endings[ending] = rules.goal.kind == Goal::Kind::Ending ? Reach::Never : endings[ending];
        }
        if (!findings.winnable && rules.goal.kind == Goal::Kind::Ending
            && rules.goal.endings.size() == endings.size())
            isHopeless = true;
        return {.winnable = findings.winnable,
                .walkthrough = std::move(findings.win),
                .deadEnd = findings.deadEnd,
                .deadEndPath = std::move(findings.loss),
                .doubt = findings.doubt};
    }

    /// If chance affects the opening, another seed starts a game that the search has not seen. So "not
    /// winnable" and "no dead end" are withdrawn.
    static void allowForChance(const Rules &rules, Proof &proof)
    {
        if (rules.openingChance && (proof.winnable == false || proof.deadEnd == false)) {
            (proof.winnable == false ? proof.winnable : proof.deadEnd).reset();
            proof.doubt = {Doubt::Cause::Chance, *rules.openingChance};
        }
    }

    const HitMap &m_hits;
    Meter &m_meter;
    const State &m_start;
};

} // namespace

Proof prove(const HitMap &hits, const ProofOptions &options)
{
    const Story &story = hits.story();
    Meter meter(options.budget);
    const std::vector<Goal> goals = options.goal ? std::vector{*options.goal} : candidateGoals(story);
    const Outcome opening = begin(story, State::initial(story, options.seed));
    Prover prover(hits, meter, opening.state);
    Proof proof;
    if (goals.empty())
        proof.doubt = {Doubt::Cause::NoGoal};
    else if (opening.refusal)
        proof.doubt = {Doubt::Cause::BadOpening};
    else
        proof = goals.size() == 1 ? prover.prove(goals.front()) : prover.proveWhichever(goals);
    if (proof.winnable && proof.deadEnd)
        proof.doubt.reset();
    if (options.listsEndings) {
        if (!opening.refusal && !prover.isHopeless)
            reachEndings(hits, meter, opening.state, prover.endings);
        proof.endings = std::move(prover.endings);
    }
    proof.goals = goals;
    proof.seed = options.seed;
    proof.effort = meter.progress();
    return proof;
}

} // namespace latchkey
