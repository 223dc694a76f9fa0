#include "verify/graphs.h"

#include "play/step.h"
#include "play/walking/approach.h"
#include "verify/space/keys.h"

#include <algorithm>

namespace latchkey {

using namespace proving;

namespace {

/// Follows a walkthrough, and links each step to the last ones that wrote what it reads.
class ChartBuilder
{
public:
    ChartBuilder(const Rules &rules, const State &start)
        : m_rules(rules)
        , m_cone(ConeOfInfluence::ofFairPlay(rules, start))
        , m_state(start)
    {
        m_visits[start.location] = std::nullopt;
    }

    void play(const Command &command, std::size_t position)
    {
        State after = step(m_rules.story, m_state, command).state;
        if (m_state.menus.empty())
            m_needs.clear();
        const ThingId zone = approach(command);
        const MoveId move = zone ? moveInto(zone) : moveOf(command);
        if (move) {
            need(m_cone.readsOf(move));
            needFairness(move);
        }
        if (const std::optional<std::size_t> visit = m_visits[m_state.location]; visit && !isPortable(move))
            m_needs.insert(*visit);
        const bool wins = m_rules.goal.isMet(m_rules.story, after);
        const std::vector<FactId> changed = changes(move, after, wins);
        const bool isNewPlace = m_visits.try_emplace(after.location, m_puzzles.size()).second;
        if (isNewPlace || wins || !changed.empty()) {
            for (const FactId fact : changed)
                m_writers[fact] = m_puzzles.size();
            m_puzzles.push_back(
                {position, isNewPlace ? after.location : LocationId{}, {m_needs.begin(), m_needs.end()}});
        }
        m_state = std::move(after);
    }

    /// Returns the transitive reduction of the chart: a dependency that others imply is dropped.
    PuzzleChart finish()
    {
        std::vector<std::vector<bool>> ancestors;
        for (PuzzleChart::Puzzle &step : m_puzzles) {
            std::vector<bool> implied(ancestors.size());
            std::vector<std::size_t> direct;
            for (const std::size_t need : step.needs | std::views::reverse) {
                if (implied[need])
                    continue;
                direct.push_back(need);
                implied[need] = true;
                for (std::size_t earlier = 0; earlier < need; ++earlier)
                    implied[earlier] = implied[earlier] || ancestors[need][earlier];
            }
            step.needs.assign(direct.rbegin(), direct.rend());
            ancestors.push_back(std::move(implied));
        }
        return {std::move(m_puzzles)};
    }

private:
    /// Takes the hero to the end of its walk, and adds dependencies on the steps that made the floor for it.
    /// Returns the zone that the walk sets off.
    ThingId approach(const Command &command)
    {
        const World world(m_rules.story, m_state);
        const Approach way = approachOf(world, command);
        if (way.path.empty())
            return {};
        const auto needFooting = [this] {
            const auto &needs =
                m_footings.try_emplace(m_rules.patches.ofPlayer(m_state), m_needs).first->second;
            m_needs = needs;
        };
        needFooting();
        for (const auto &[id, writer] : m_writers) {
            const Fact &fact = m_rules.facts[id];
            if (fact.kind != Fact::Kind::Flag || !m_rules.story.things[{fact.subject}].isSwitched)
                continue;
            State without = m_state;
            without.flags[{fact.subject}].set(Flag::Active, !world.has({fact.subject}, Flag::Active));
            if (const Approach other = approachOf({m_rules.story, without}, command);
                other.path.empty() || other.path.back() != way.path.back())
                m_needs.insert(writer);
        }
        m_state.setPosition(m_rules.story, world.hero(), way.path.back());
        needFooting();
        return way.zone;
    }

    [[nodiscard]] MoveId moveOf(const Command &command) const
    {
        const std::vector<Transition> steps = successors(m_cone, m_state);
        const auto taken =
            std::ranges::find(steps, command, [](const Transition &it) { return it.play.command; });
        return taken == steps.end() ? MoveId{} : taken->move;
    }

    [[nodiscard]] MoveId moveInto(ThingId zone) const
    {
        const std::vector<MoveId> &moves = m_rules.movesAt[m_state.location];
        const auto found = std::ranges::find_if(moves, [&](MoveId move) {
            return m_rules.moves[move].target.thing == zone && !m_cone.rulesOf(move).empty();
        });
        return found == moves.end() ? MoveId{} : *found;
    }

    [[nodiscard]] bool isPortable(MoveId move) const { return move && m_rules.moves[move].targetIsCarried; }

    void need(const std::vector<FactId> &facts)
    {
        for (const FactId fact : facts) {
            if (const auto writer = m_writers.find(fact); writer != m_writers.end())
                m_needs.insert(writer->second);
        }
    }

    void needReadsOfGuards(const Rule &rule)
    {
        Reads reads;
        m_rules.addGuardReads(reads, rule.guard);
        need(reads.facts);
    }

    /// Adds dependencies on the steps that uncovered the move's target, and on those that taught its clues.
    void needFairness(MoveId move)
    {
        for (const RuleId foul : m_rules.foulsOf(move))
            needReadsOfGuards(m_rules.rules[foul]);
    }

    /// The facts that the step changed. It also adds dependencies on what the rules that changed them read,
    /// including the sheet's rules.
    std::vector<FactId> changes(MoveId move, const State &after, bool wins)
    {
        std::vector<FactId> changed;
        for (const MoveId owner : std::set{move, MoveId{}}) {
            for (const Rule &rule : m_cone.rulesOf(owner)) {
                const bool changes =
                    rule.fact == Fact::won ? wins : differs(m_cone, rule.fact, m_state, after);
                if (!changes || m_rules.facts[rule.fact].isPosition())
                    continue;
                changed.push_back(rule.fact);
                need(rule.reads.facts);
                needReadsOfGuards(rule);
            }
        }
        return changed;
    }

    const Rules &m_rules;
    ConeOfInfluence m_cone;
    State m_state;
    std::vector<PuzzleChart::Puzzle> m_puzzles;
    std::set<std::size_t> m_needs; ///< Gathered through a whole dialogue.
    std::map<FactId, std::size_t> m_writers;
    std::map<LocationId, std::optional<std::size_t>> m_visits;
    std::map<PatchId, std::set<std::size_t>> m_footings; ///< What it took to get to each patch.
};

} // namespace

PuzzleChart chartPuzzles(const HitMap &hits, const Proof &proof)
{
    const Story &story = hits.story();
    const auto rules = proof.winnable == true ? deriveRules(anyOf(proof.goals), {hits}) : nullptr;
    if (!rules)
        return {};
    ChartBuilder builder(*rules, openingOf(story, proof.walkthroughSeed));
    for (std::size_t position = 0; position < proof.walkthrough.size(); ++position)
        builder.play(proof.walkthrough[position], position);
    return builder.finish();
}

} // namespace latchkey
