#include "verify/proof.h"

#include "play/step.h"
#include "verify/search/loss.h"
#include "verify/search/search.h"

namespace latchkey {

using namespace proving;

namespace {

/// Tells whether no command was refused. \a visit sees the state after each.
bool replay(const Story &story, State state, const std::vector<Command> &path,
            const std::function<void(const State &)> &visit)
{
    for (const Command &command : path) {
        Outcome outcome = step(story, state, command);
        if (outcome.refusal)
            return false;
        state = std::move(outcome.state);
        visit(state);
    }
    return true;
}

bool wins(const Rules &rules, const State &start, const std::vector<Command> &path)
{
    bool won = rules.goal.isMet(rules.story, start);
    return replay(rules.story, start, path,
                  [&](const State &state) { won = rules.goal.isMet(rules.story, state); })
           && won;
}

/// Cuts the path off after its fatal command. Tells whether it replays.
bool explainDeadEnd(const Rules &rules, Meter &meter, const State &start, Proof &proof)
{
    std::vector<State> states{start};
    if (!replay(rules.story, start, proof.deadEndPath, [&](const State &state) { states.push_back(state); }))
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
    proof.obstacle = findObstacle(rules, meter, states[lost == 0 ? 0 : lost - 1], states[lost]);
    return true;
}

void search(const Rules &rules, Meter &meter, const State &start, Proof &proof)
{
    Findings findings = Search::run(rules, meter, Search::Aim::WinAndDeadEnd, start);
    proof.winnable = findings.winnable;
    proof.walkthrough = std::move(findings.win);
    proof.deadEnd = findings.deadEnd;
    proof.deadEndPath = std::move(findings.loss);
    proof.doubt = findings.doubt;

    if ((proof.winnable == true && !wins(rules, start, proof.walkthrough))
        || (proof.deadEnd == true && !explainDeadEnd(rules, meter, start, proof))) {
        proof = {.goal = proof.goal, .seed = proof.seed, .doubt = Doubt{Doubt::Cause::BadEvidence}};
    }
    // Another seed opens another game, of which the search has seen nothing.
    if (rules.openingChance && (proof.winnable == false || proof.deadEnd == false)) {
        (proof.winnable == false ? proof.winnable : proof.deadEnd).reset();
        proof.doubt = {Doubt::Cause::Chance, *rules.openingChance};
    }
    if (proof.winnable && proof.deadEnd)
        proof.doubt.reset();
}

} // namespace

Proof prove(const Story &story, const ProofOptions &options)
{
    Meter meter(options.budget);
    const std::optional<Goal> goal = options.goal ? options.goal : defaultGoal(story);
    Proof proof{.goal = goal, .seed = options.seed};
    const Outcome opening = begin(story, State::initial(story, options.seed));
    if (!goal)
        proof.doubt = {Doubt::Cause::NoGoal};
    else if (opening.refusal)
        proof.doubt = {Doubt::Cause::BadOpening};
    else if (const std::optional<Rules> rules = deriveRules(story, *goal))
        search(*rules, meter, opening.state, proof);
    else
        proof.doubt = {Doubt::Cause::TooIntricate};
    proof.effort = meter.progress();
    return proof;
}

} // namespace latchkey
