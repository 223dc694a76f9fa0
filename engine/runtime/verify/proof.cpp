#include "verify/proof.h"

#include "verify/blame/loss.h"
#include "verify/replay.h"

namespace latchkey {

using namespace proving;

namespace {

/// Why a verdict has to stay without evidence.
Doubt lackOfEvidence(const Rules &rules, Meter &meter)
{
    if (meter.hasRunOut())
        return meter.whySpent();
    return rules.draws.empty() ? Doubt{Doubt::Cause::OutOfMemory}
                               : Doubt{Doubt::Cause::Chance, rules.placeOfRead(Fact::luck)};
}

/// Cuts the dead-end path off after its fatal command, and finds the obstacle. Returns a doubt if the game
/// may not be lost after all, or if the path does not replay or contradicts the proof.
std::optional<Doubt> explainDeadEnd(Solver &solver, Meter &meter, Evidence evidence, Proof &proof)
{
    const Rules &rules = solver.rules();
    std::vector<State> states;
    const Replay played = replay(rules, evidence, &states);
    if (played.isRefused)
        return Doubt{Doubt::Cause::BadEvidence};
    if (const auto doubt =
            proof.winnable == false ? std::nullopt : solver.doubtAboutLoss(meter, {&played.end, 1}))
        return doubt;
    const TurningPoint turning = findTurningPoint(solver, meter, states);
    const std::size_t lost = turning.firstLost;
    const bool isWonFromThere = proof.winnable == true && proof.walkthroughSeed == evidence.seed;
    if (lost == 0 && isWonFromThere)
        return Doubt{Doubt::Cause::BadEvidence};
    if (lost == 0 && rules.draws.empty())
        proof.winnable = false;
    evidence.commands.resize(lost);
    proof.deadEndSeed = evidence.seed;
    proof.deadEndPath = std::move(evidence.commands);
    proof.endsOnFatalCommand = lost == 0 || turning.lastWinnable == lost - 1 || (lost == 1 && isWonFromThere);
    proof.isDeadEndPathFair = played.fairCommands >= lost;
    proof.obstacle = findObstacle(solver, meter, states[lost == 0 ? 0 : lost - 1], states[lost]);
    return std::nullopt;
}

/// Answers the questions about one story.
class Prover
{
public:
    Prover(const HitMap &hits, Meter &meter, const ProofOptions &options)
        : m_hits(hits)
        , m_meter(meter)
        , m_options(options)
        , m_loadsGames(loadsGames(hits.story()))
    {
        m_endings.resize(hits.story().endings.size());
    }

    /// Without \a explains, a dead end has no path.
    Proof prove(const Goal &goal, Aim aim = Aim::WinAndDeadEnd, bool explains = true)
    {
        const auto rules = deriveRules(goal, {m_hits});
        if (!rules)
            return {.doubt = Doubt{Doubt::Cause::TooIntricate}};
        Solver solver(*rules, m_options.method);
        const Openings openings(*rules, m_options.seed);
        const Findings findings = solver.solve(m_meter, aim, openings.states);
        noteEndings(solver, findings);
        Proof proof{.winnable = findings.winnable, .deadEnd = findings.deadEnd, .doubt = findings.doubt};
        const std::optional<Evidence> loss = findings.deadEnd == true && explains
                                                 ? evidenceOfDeadEnd(solver, m_meter, openings, findings)
                                                 : std::nullopt;
        if (findings.winnable != false && !addWalkthrough(solver, openings, findings, proof))
            return {.doubt = m_loadsGames && rules->beyondProof ? rules->beyondProof
                                                                : Doubt{Doubt::Cause::BadEvidence}};
        if (findings.deadEnd == true && explains) {
            const std::optional<Doubt> doubt =
                loss ? explainDeadEnd(solver, m_meter, *loss, proof) : lackOfEvidence(*rules, m_meter);
            if (doubt) {
                proof.deadEnd.reset();
                proof.doubt = doubt;
            }
        }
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
            Proof one = prove(goal, proof.deadEnd == false ? Aim::WinAndDeadEnd : Aim::Win, false);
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
            if (one.walkthrough.size() > proof.walkthrough.size()) {
                proof.walkthrough = std::move(one.walkthrough);
                proof.walkthroughSeed = one.walkthroughSeed;
            }
        }
        return proof;
    }

    /// What is known of each ending. If \a searches, it tries to decide those that the proofs have left open.
    Table<Reach, Ending> takeEndings(bool searches)
    {
        if (searches && !m_areEndingsTooHard && !m_loadsGames)
            reachEndings(m_hits, m_meter, m_options.seed, m_endings);
        return std::move(m_endings);
    }

private:
    void noteEndings(const Solver &solver, const Findings &findings)
    {
        const Rules &rules = solver.rules();
        if (m_loadsGames)
            return;
        for (const EndingId ending : findings.endings)
            m_endings[ending] = Reach::Fairly;
        if (rules.goal.kind != Goal::Kind::Ending)
            return;
        // If no fouls are in the way, a failed search proves that the goal's endings are unreachable.
        if (findings.winnable == false && !solver.mayMeetFouls() && !rules.openingChance) {
            for (const EndingId ending : rules.goal.endings)
                m_endings[ending] = Reach::Never;
        }
        m_areEndingsTooHard |= !findings.winnable && rules.goal.endings.size() == m_endings.size();
    }

    /// Returns false if the walkthrough does not replay.
    bool addWalkthrough(Solver &solver, const Openings &openings, const Findings &findings, Proof &proof)
    {
        const Rules &rules = solver.rules();
        std::optional<Evidence> win =
            findings.winnable == true ? evidenceOfWin(solver, m_meter, openings, findings) : std::nullopt;
        // With every luck to try, a search may miss a win that it finds with the seed's own, as hints do.
        if (!win && !rules.draws.empty()) {
            const State start = openingOf(rules.story, openings.seed);
            if (const Findings seeded = seekWin(rules.goal, {m_hits}, m_meter, start, Chance::Seeded);
                seeded.winnable == true)
                win = {openings.seed, commandsOf(seeded.win.path)};
        }
        proof.winnable = win ? std::optional(true) : std::nullopt;
        if (!win) {
            proof.doubt = findings.winnable ? lackOfEvidence(rules, m_meter) : findings.doubt;
            return true;
        }
        const Replay played = replay(rules, *win);
        const bool isFair = !played.isRefused && played.fairCommands == win->commands.size();
        if (isFair && played.end.ending)
            m_endings[played.end.ending] = Reach::Fairly;
        proof.walkthroughSeed = win->seed;
        proof.walkthrough = std::move(win->commands);
        return isFair && rules.goal.isMet(rules.story, played.end);
    }

    /// If the opening has a draw whose outcomes cannot be listed, another seed starts a game that the search
    /// has not seen. So "not winnable" and "no dead end" are withdrawn.
    static void allowForChance(const Rules &rules, Proof &proof)
    {
        if (rules.openingChance && (proof.winnable == false || proof.deadEnd == false)) {
            (proof.winnable == false ? proof.winnable : proof.deadEnd).reset();
            proof.doubt = {Doubt::Cause::Chance, *rules.openingChance};
        }
    }

    const HitMap &m_hits;
    Meter &m_meter;
    const ProofOptions &m_options;
    /// The searches cannot follow `loadGame`, so then only a walkthrough that has been replayed shows an
    /// ending.
    bool m_loadsGames;
    Table<Reach, Ending> m_endings;   ///< What the searches have found out in passing.
    bool m_areEndingsTooHard = false; ///< A search whose goal was any ending at all gave no answer.
};

} // namespace

Proof prove(const HitMap &hits, const ProofOptions &options)
{
    const Story &story = hits.story();
    Meter meter(options.budget);
    const std::vector<Goal> goals = options.goal ? std::vector{*options.goal} : candidateGoals(story);
    const Outcome opening = begin(story, State::initial(story, options.seed));
    Prover prover(hits, meter, options);
    Proof proof;
    if (goals.empty())
        proof.doubt = {Doubt::Cause::NoGoal};
    else if (opening.refusal)
        proof.doubt = {Doubt::Cause::BadOpening};
    else
        proof = goals.size() == 1 ? prover.prove(goals.front()) : prover.proveWhichever(goals);
    if (proof.winnable && proof.deadEnd)
        proof.doubt.reset();
    if (options.listsEndings)
        proof.endings = prover.takeEndings(!opening.refusal);
    proof.goals = goals;
    proof.seed = options.seed;
    proof.walkthroughSeed = proof.winnable == true ? proof.walkthroughSeed : options.seed;
    proof.deadEndSeed = proof.deadEnd == true ? proof.deadEndSeed : options.seed;
    proof.effort = meter.progress();
    return proof;
}

} // namespace latchkey
