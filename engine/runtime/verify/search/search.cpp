#include "verify/search/search.h"

#include "model/sortedset.h"
#include "verify/search/stubbornset.h"
#include "verify/space/footprint.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// In a cone with a doubt, the state space has no practical end, so the number of nodes is limited.
constexpr std::size_t doubtfulNodesForAWin = 200'000;
constexpr std::size_t doubtfulNodesForADeadEnd = 2'000;
/// A region stops growing at this size, and its unexplored layers become separate nodes.
constexpr std::size_t largestRegionBytes = std::size_t{32} << 20U;
constexpr std::size_t regionsInABudget = 8;
/// Working out a cone costs about as much as one step for so many of its rules. Along a chain of single
/// exits, a node inherits its parent's cone until the steps have cost as much, which keeps the time linear in
/// the size of the story.
constexpr std::size_t rulesPerStep = 4;
constexpr std::size_t layersWithAnInheritedCone = 16;

} // namespace

Search::Search(const Rules &rules, Meter &meter, Aim aim, std::span<const State> starts)
    : m_rules(rules)
    , m_meter(meter)
    , m_aim(aim)
    , m_bounds(rules, starts.front())
    , m_bytes(bytesOf(rules))
{
    for (const State &start : starts)
        m_starts.push_back(discover(start, static_cast<NodeId>(m_nodes.size()), {}, true));
}

void Search::explore(std::size_t work)
{
    while (m_work < work && !isOver() && mayGoOn()) {
        if (m_won && !m_unfairEdges.empty()) {
            followUnfairEdge();
        } else {
            const NodeId id = m_open.top().second;
            m_open.pop();
            if (isWithinBounds(m_nodes[id]))
                expand(id);
        }
        if (!hasWork() && needsMore())
            reopenCycles();
    }
}

bool Search::hasWork() const
{
    return !m_open.empty() || (m_won && !m_unfairEdges.empty());
}

bool Search::needsMore() const
{
    return !m_won || (m_aim == Aim::WinAndDeadEnd && !m_lost);
}

bool Search::mayGoOn()
{
    if (!m_meter.hasRunOut() && m_meter.allows(m_bytes))
        return true;
    m_isSpent = true;
    const Doubt spent{m_meter.allows(m_bytes) ? Doubt::Cause::OutOfTime : Doubt::Cause::OutOfMemory};
    if (m_meter.wasCancelled())
        m_doubt = {Doubt::Cause::Cancelled};
    else if (!m_doubt)
        m_doubt = m_bounds.suspect().value_or(spent);
    return false;
}

void Search::expand(NodeId id)
{
    Node &node = m_nodes[id];
    Region region(*node.cone, node.state, [this, id](const Key &key) {
        const auto known = m_known.find(key.bytes);
        return known != m_known.end() && known->second != id;
    });
    StubbornSet stubbornSet(*node.cone, region, m_aim == Aim::WinAndDeadEnd && !m_lost);
    std::vector<Region::SpotId> exits;
    std::vector<Region::SpotId> fouls;
    node.status = Node::Status::Complete;
    const std::size_t workBefore = m_work;
    std::size_t layers = 0;
    while (const Region::Layer *layer = region.nextLayer()) {
        m_work = workBefore + region.work();
        if (const std::optional<NodeId> equivalent = equivalentOf(id, region, *layer)) {
            node.next = {*equivalent};
            node.status = Node::Status::Reduced;
            return;
        }
        for (const Region::SpotId member : layer->members) {
            m_meter.countStates(1);
            remember(region[member].key.bytes, id);
        }
        for (const Region::SpotId exit : layer->exits) {
            const State &state = region[exit].step.state;
            if (state.ending && node.isFair)
                m_endings.insert(state.ending);
            if (!m_won && m_rules.goal.isMet(m_rules.story, state))
                follow(id, region, exit);
        }
        if (!needsMore())
            return;
        const auto isNew = [this](const Key &key) { return !m_known.contains(key.bytes); };
        if (auto found = node.mayReduce ? stubbornSet.find(*layer, isNew) : std::vector<Region::SpotId>();
            !found.empty()) {
            node.status = Node::Status::Reduced;
            exits = std::move(found);
            break;
        }
        exits.insert(exits.end(), layer->exits.begin(), layer->exits.end());
        fouls.insert(fouls.end(), layer->fouls.begin(), layer->fouls.end());
        if (!mayGrow(region, node, *layer) || (++layers == layersWithAnInheritedCone && node.ageOfCone > 0))
            break;
    }
    const bool isSingle = node.status == Node::Status::Reduced && exits.size() == 1;
    if (!isSingle && node.ageOfCone > 0 && handOverToOwnCone(id))
        return;
    const std::size_t age = node.ageOfCone + region.work();
    const bool mayInherit =
        isSingle && age * rulesPerStep < node.cone->size() && !node.cone->doubt()
        && isLasting(*node.cone, region[region[exits.front()].parent].step.state, region[exits.front()].step);
    if (node.status == Node::Status::Complete)
        std::ranges::copy(region.frontier(), std::back_inserter(exits));
    if (node.status != Node::Status::Complete || m_aim != Aim::WinAndDeadEnd || m_lost)
        fouls.clear();
    for (const Region::SpotId foul : fouls) {
        const State &state = region[foul].step.state;
        if (region.contains(region[foul].key) || m_rules.goal.isLoss(m_rules.story, state))
            continue;
        m_unfairEdges.push_back({id, state, region.pathTo(foul)});
        m_bytes += sizeof(UnfairEdge) + bytesOf(state) + bytesPerEntry;
    }
    for (const Region::SpotId exit : exits) {
        if (!mayGoOn()) {
            enqueue(id);
            return;
        }
        follow(id, region, exit, mayInherit ? age : 0);
    }
    makeSet(node.next);
    node.next.shrink_to_fit();
    m_bytes += 2 * node.next.size() * sizeof(NodeId);
}

bool Search::mayGrow(const Region &region, const Node &node, const Region::Layer &layer)
{
    return region.bytes() < largestRegionBytes && m_meter.allows(regionsInABudget * region.bytes())
           && !m_meter.hasRunOut() && !m_bounds.admit(*node.cone, region[layer.members.front()].step.state);
}

/// Finds an already explored node whose state lies in the first layer of this one. The two are equivalent, so
/// this one need not be expanded.
std::optional<Search::NodeId> Search::equivalentOf(NodeId id, const Region &region,
                                                   const Region::Layer &layer) const
{
    if (layer.members.front() != 0 || !m_nodes[id].mayReduce)
        return std::nullopt;
    for (const Region::SpotId member : layer.members) {
        const auto known = m_known.find(region[member].key.bytes);
        if (known != m_known.end() && known->second != id
            && m_nodes[known->second].status != Node::Status::Open)
            return known->second;
    }
    return std::nullopt;
}

/// An inherited cone is sound, but may be too wide for a reduction. Returns false if it is the node's own
/// after all.
bool Search::handOverToOwnCone(NodeId id)
{
    Node &node = m_nodes[id];
    node.ageOfCone = 0;
    if (coneOf(node.state) == node.cone)
        return false;
    node.status = Node::Status::Complete;
    node.next.push_back(discover(node.state, id, {}, node.isFair));
    return true;
}

void Search::follow(NodeId from, const Region &region, Region::SpotId spot, std::size_t ageOfCone)
{
    const State &state = region[spot].step.state;
    if (m_rules.goal.isLoss(m_rules.story, state))
        return;
    const std::string &key = region[spot].key.bytes;
    const auto known = m_known.find(key);
    const bool isKnown = known != m_known.end() && !m_rules.goal.isMet(m_rules.story, state);
    const NodeId to =
        isKnown ? known->second : discover(state, from, region.pathTo(spot), m_nodes[from].isFair, ageOfCone);
    if (m_nodes[to].status != Node::Status::Won)
        remember(key, to);
    m_nodes[from].next.push_back(to);
}

void Search::followUnfairEdge()
{
    UnfairEdge &edge = m_unfairEdges.front();
    const NodeId to = discover(edge.state, edge.from, std::move(edge.path), false);
    m_nodes[edge.from].nextByFoul.push_back(to);
    m_bytes -= sizeof(UnfairEdge) + bytesOf(edge.state);
    m_unfairEdges.pop_front();
}

Search::NodeId Search::discover(const State &state, NodeId parent, Path path, bool isFair,
                                std::size_t ageOfCone)
{
    const auto id = static_cast<NodeId>(m_nodes.size());
    Node node{.parent = parent, .path = std::move(path), .ageOfCone = ageOfCone, .isFair = isFair};
    if (m_rules.goal.isMet(m_rules.story, state)) {
        if (m_won)
            return *m_won;
        m_won = id;
        node.status = Node::Status::Won;
    } else if (node.cone = ageOfCone > 0 ? m_nodes[parent].cone : coneOf(state); !node.cone) {
        m_lost = m_lost.value_or(id);
        node.status = Node::Status::Lost;
    } else {
        const Key key = keyOf(*node.cone, state);
        if (const auto known = m_known.find(key.bytes); known != m_known.end())
            return known->second;
        remember(key.bytes, id);
        node.state = state;
        m_bytes += bytesOf(state);
    }
    m_bytes += sizeof(Node) + bytesPerEntry + node.path.capacity() * sizeof(Play);
    m_nodes.push_back(std::move(node));
    if (m_nodes.back().status == Node::Status::Open)
        enqueue(id);
    return id;
}

/// Null if relaxed reachability shows that the game is lost.
const ConeOfInfluence *Search::coneOf(const State &state)
{
    const RelaxedReachability reachability(
        m_rules, state, m_aim == Aim::Win ? RelaxedReachability::Play::Fair : RelaxedReachability::Play::Any);
    if (!reachability.mayWin())
        return nullptr;
    const std::vector<bool> matters = ConeOfInfluence::rulesIn(m_rules, reachability);
    const auto [entry, isNew] =
        m_cones.try_emplace(matters, m_rules, matters, static_cast<std::uint32_t>(m_cones.size()));
    m_bytes += isNew ? entry->second.bytes() + 4 * bytesPerEntry : 0;
    return &entry->second;
}

void Search::remember(const std::string &key, NodeId node)
{
    m_bytes += m_known.try_emplace(key, node).second ? key.size() + bytesPerEntry : 0;
}

void Search::enqueue(NodeId id)
{
    m_nodes[id].status = Node::Status::Open;
    if (const std::size_t size = m_nodes[id].cone->size(); size < m_smallestCone) {
        m_smallestCone = size;
        m_workAtLastProgress = m_work;
    }
    m_open.emplace(m_nodes[id].cone->size(), id);
}

/// Whether \a node may be expanded. If not, it stays open for good, and the reason is recorded as a doubt.
bool Search::isWithinBounds(const Node &node)
{
    if (const std::optional<Doubt> &doubt = node.cone->doubt()) {
        m_doubt = m_doubt.value_or(*doubt);
        if (++m_doubtfulNodes > (m_won ? doubtfulNodesForADeadEnd : doubtfulNodesForAWin))
            return false;
    }
    const std::optional<Doubt> excess = m_bounds.admit(*node.cone, node.state);
    if (!m_doubt)
        m_doubt = excess;
    return !excess;
}

} // namespace latchkey::proving
