#include "verify/search/stubbornset.h"

#include "verify/search/wayback.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

constexpr std::size_t largestSet = 12;

} // namespace

StubbornSet::StubbornSet(const ConeOfInfluence &cone, const Region &region, bool keepDeadEnds)
    : m_cone(cone)
    , m_rules(cone.rules())
    , m_region(region)
    , m_keepDeadEnds(keepDeadEnds)
{}

std::vector<Region::SpotId> StubbornSet::find(const Region::Layer &layer,
                                              const std::function<bool(const Key &)> &isNew)
{
    if (m_cone.writes({}, Fact::runaway))
        return {};
    std::map<MoveId, Region::SpotId> eligible;
    std::vector<Region::SpotId> lasting;
    std::vector<Region::SpotId> fleeting;
    for (const Region::SpotId exit : layer.exits) {
        const Region::Spot &spot = m_region[exit];
        if (!isEligible(exit, layer) || !eligible.emplace(spot.step.move, exit).second)
            continue;
        if (winsByItself(exit) || isLasting(m_cone, m_region[spot.parent].step.state, spot.step))
            lasting.push_back(exit);
        else if (isNew(spot.key))
            fleeting.push_back(exit);
    }
    lasting.insert(lasting.end(), fleeting.begin(), fleeting.end());

    std::vector<Region::SpotId> best;
    for (const Region::SpotId exit : lasting) {
        if (!m_tried.insert(m_region[exit].step.move).second)
            continue;
        std::vector<Region::SpotId> exits = grow(exit, layer, eligible);
        if (exits.size() == 1)
            return exits;
        if (!exits.empty() && (best.empty() || exits.size() < best.size()))
            best = std::move(exits);
    }
    for (const Region::SpotId exit : layer.exits) {
        if (best.empty() && mayBeOneWayDoor(exit) && m_tried.insert(m_region[exit].step.move).second
            && isCut(exit, layer))
            return {exit};
    }
    return best;
}

/// Whether \a exit may be part of a stubborn set. It must either win, or leave the player at a position of
/// \a layer that a command without effects would also lead to.
bool StubbornSet::isEligible(Region::SpotId exit, const Region::Layer &layer) const
{
    const Region::Spot &spot = m_region[exit];
    const MoveId id = spot.step.move;
    if (!isCertain(id))
        return false;
    if (winsByItself(exit))
        return true;
    const auto staysPut = [&](const Rule &rule) {
        if (rule.fact == Fact::menus)
            return !rule.value && hasIdleTwin(m_rules.moves[id]);
        return rule.fact > Fact::menus && m_rules.facts[rule.fact].kind != Fact::Kind::Escort;
    };
    const auto isThere = [&](Region::SpotId member) {
        return m_region[member].key.position() == spot.key.position();
    };
    return !m_region[spot.parent].changesOnWaiting && std::ranges::all_of(m_cone.rulesOf(id), staysPut)
           && std::ranges::any_of(layer.members, isThere);
}

/// Whether \a move is one command, in whose outcome chance and time have no say.
bool StubbornSet::isCertain(MoveId move) const
{
    const auto isVolatile = [this](FactId fact) { return m_rules.facts[fact].isVolatile(); };
    const auto startsAWait = [this](const Rule &rule) {
        return m_rules.facts[rule.fact].kind == Fact::Kind::Pending;
    };
    return move && !m_rules.moves[move].involvesCreated()
           && std::ranges::none_of(m_cone.readsOf(move), isVolatile)
           && std::ranges::none_of(m_cone.rulesOf(move), startsAWait);
}

bool StubbornSet::mayBeOneWayDoor(Region::SpotId exit) const
{
    const Transition &step = m_region[exit].step;
    return step.state.location != m_region[m_region[exit].parent].step.state.location && !step.state.ended
           && step.play.draws.empty() && isCertain(step.move) && !m_rules.moves[step.move].choice;
}

/// Whether every win leads through the door \a exit, and nothing that can be done before it makes a
/// difference behind it.
bool StubbornSet::isCut(Region::SpotId exit, const Region::Layer &layer) const
{
    const Transition &door = m_region[exit].step;
    const RelaxedReachability rest(m_rules, m_region[m_region[exit].parent].step.state,
                                   RelaxedReachability::Play::Any, {&door.move, 1});
    if (rest.mayChange(Fact::won) || m_cone.doubt() || m_cone.includes(Fact::clock))
        return false;
    // Entering a location sets the position anew.
    const auto lingers = [&](FactId fact) {
        return rest.mayChange(fact) && fact > Fact::unfair && m_rules.facts[fact].kind != Fact::Kind::Reached;
    };
    const auto steers = [&](FactId fact) { return fact == Fact::location || lingers(fact); };
    const auto isSteered = [&](const Rule &rule) {
        const auto isBehind = [&](PatchId patch) {
            return m_rules.patches[patch].location == door.state.location;
        };
        const std::span<const PatchId> patches = m_rules.sheetPatchesOf(rule);
        Reads reads = rule.reads;
        m_rules.addGuardReads(reads, rule.guard);
        return (patches.empty() || std::ranges::any_of(patches, isBehind))
               && (rule.fact == Fact::location || std::ranges::any_of(reads.facts, lingers));
    };
    return std::ranges::none_of(m_cone.readsOf(door.move, m_rules.moves[door.move].gate), steers)
           && std::ranges::none_of(m_cone.rulesOf({}), isSteered)
           && !RelaxedReachability(m_rules, door.state, RelaxedReachability::Play::Any).dependsOn(lingers)
           && (!m_keepDeadEnds || staysReachable(m_cone, rest, m_region, layer, exit));
}

bool StubbornSet::winsByItself(Region::SpotId exit) const
{
    if (!m_rules.goal.isMet(m_rules.story, m_region[exit].step.state))
        return false;
    if (m_rules.goal.kind == Goal::Kind::Ending)
        return !m_cone.writes({}, Fact::won);
    return std::ranges::binary_search(m_rules.goal.locations, m_region[exit].step.state.location)
           && !m_cone.writes({}, Fact::location) && !m_cone.writes({}, Fact::lost);
}

/// Whether a choice that is always on offer closes the same menus as \a move, and does nothing else.
bool StubbornSet::hasIdleTwin(const Move &move) const
{
    return std::ranges::any_of(m_rules.movesIn[move.menu], [&](MoveId id) {
        const Move &twin = m_rules.moves[id];
        return twin.target == move.target && twin.choice->then == move.choice->then
               && twin.choice->isAlwaysOffered() && std::ranges::distance(m_cone.rulesOf(id)) == 1;
    });
}

/// Computes the stubborn set of \a first by adding dependent moves until there are no more. Returns an empty
/// set if one of them is not an eligible exit, if the set grows too large, or if it could hide a dead end.
std::vector<Region::SpotId> StubbornSet::grow(Region::SpotId first, const Region::Layer &layer,
                                              const std::map<MoveId, Region::SpotId> &eligible) const
{
    const Region::SpotId start = m_region[first].parent;
    std::vector<Region::SpotId> exits{first};
    std::vector<MoveId> moves{m_region[first].step.move};
    while (exits.size() <= largestSet) {
        const RelaxedReachability rest(
            m_rules, m_region[start].step.state,
            m_keepDeadEnds ? RelaxedReachability::Play::Any : RelaxedReachability::Play::Fair, moves);
        const std::set<MoveId> dependents = dependentsOf(exits, rest);
        if (dependents.empty()) {
            const bool isSafe = !m_keepDeadEnds || staysReachable(m_cone, rest, m_region, layer, first);
            return isSafe ? exits : std::vector<Region::SpotId>();
        }
        for (const MoveId dependent : dependents) {
            const auto exit = eligible.find(dependent);
            if (exit == eligible.end() || winsByItself(first) || winsByItself(exit->second))
                return {};
            exits.push_back(exit->second);
            moves.push_back(dependent);
        }
    }
    return {};
}

/// The moves of \a rest that may not commute with those of \a exits. An absent move means the background
/// rules.
std::set<MoveId> StubbornSet::dependentsOf(std::span<const Region::SpotId> exits,
                                           const RelaxedReachability &rest) const
{
    const bool endsPlay = winsByItself(exits.front());
    std::set<FactId> written;
    std::set<FactId> steering;
    for (const Region::SpotId exit : exits) {
        const MoveId move = m_region[exit].step.move;
        for (const Rule &rule : m_cone.rulesOf(move)) {
            if (rule.fact != Fact::menus && !endsPlay)
                written.insert(rule.fact);
        }
        for (const FactId fact : m_cone.readsOf(move, m_rules.moves[move].gate))
            steering.insert(fact);
    }

    std::set<MoveId> dependents;
    std::set<MoveId> active{MoveId{}};
    for (const RuleId id : rest.running()) {
        if (!m_cone.matters(id) || !rest.isLive(id) || m_rules.rules[id].fact == Fact::unfair)
            continue;
        active.insert(m_rules.rules[id].move);
        if (steering.contains(m_rules.rules[id].fact))
            dependents.insert(m_rules.rules[id].move);
    }
    // Only active moves are checked. A move that changes nothing before the set's moves can be dropped from a
    // path, so it does not matter what it would do after them.
    for (const MoveId move : active) {
        const auto notices = [&](const Rule &rule) { return mayNotice(rule, written, rest); };
        const auto isProvoked = [&](RuleId foul) {
            return m_cone.matters(foul) && mayProvoke(m_rules.rules[foul], exits, written, rest);
        };
        if (std::ranges::any_of(m_cone.rulesOf(move), notices)
            || std::ranges::any_of(m_rules.foulsOf(move), isProvoked))
            dependents.insert(move);
    }
    return dependents;
}

/// Whether \a rule depends on the facts in \a written: it reads or writes one of them, and it may run either
/// before or after they change.
bool StubbornSet::mayNotice(const Rule &rule, const std::set<FactId> &written,
                            const RelaxedReachability &rest) const
{
    const auto touches = [&](const Reads &reads) {
        return std::ranges::any_of(reads.facts, [&](FactId fact) { return written.contains(fact); });
    };
    bool notices = written.contains(rule.fact) || touches(rule.reads);
    bool mayRun = true;
    m_rules.climb(rule.guard, Guard::root, [&](const Guard &guard) {
        if (touches(m_rules.tests[guard.test].reads))
            notices = true;
        else
            mayRun &= rest.mayHold(guard.test);
    });
    return notices && mayRun;
}

/// Whether taking one of \a exits first may enable \a foul. Disabling a foul is harmless: a win stays fair,
/// and a dead end counts whether it is reached fairly or not.
bool StubbornSet::mayProvoke(const Rule &foul, std::span<const Region::SpotId> exits,
                             const std::set<FactId> &written, const RelaxedReachability &rest) const
{
    const auto isWritten = [&](FactId fact) { return written.contains(fact); };
    const auto mayTurnTrue = [&](TestId id) {
        const Test &test = m_rules.tests[id];
        if (test.kind == Test::Kind::Opaque)
            return true;
        const bool isSettled = std::ranges::all_of(test.reads.facts, [&](FactId fact) {
            return !m_rules.facts[fact].isPosition() && (isWritten(fact) || !rest.mayChange(fact));
        });
        return std::ranges::any_of(exits, [&](Region::SpotId exit) {
            const Transition &step = m_region[exit].step;
            const auto enables = [id](const Rule &rule) { return rule.mayEnable(id); };
            return std::ranges::any_of(m_cone.rulesOf(step.move), enables)
                   && (!isSettled || m_rules.holds(id, step.state));
        });
    };
    bool isProvoked = false;
    bool mayRun = true;
    m_rules.climb(foul.guard, Guard::root, [&](const Guard &guard) {
        if (std::ranges::any_of(m_rules.tests[guard.test].reads.facts, isWritten) && mayTurnTrue(guard.test))
            isProvoked = true;
        else
            mayRun &= rest.mayHold(guard.test);
    });
    return isProvoked && mayRun;
}

} // namespace latchkey::proving
