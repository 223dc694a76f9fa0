#include "verify/search/search.h"

#include "verify/search/shortcuts.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// Enough for every entry of a keypad with four digits.
constexpr std::size_t mostValues = 12'000;
constexpr std::size_t suspiciouslyManyValues = 200;
constexpr std::size_t mostNewInstances = 64;
/// Where chance or the clock matters the states never run out, so there is an end to looking.
constexpr std::size_t doubtfulNodesForAWin = 200'000;
constexpr std::size_t doubtfulNodesForADeadEnd = 2'000;
/// What the heap and a container add to each of its entries.
constexpr std::size_t overhead = 96;

std::size_t bytesOf(const State &state)
{
    const std::size_t entries = state.properties.size() + state.scenery.size() + state.inactiveGroups.size()
                                + state.reachedLastTurn.size() + state.chosen.size() + state.timers.size()
                                + state.pending.size();
    std::size_t bytes = state.flags.size() + state.inventory.size() * sizeof(ThingId)
                        + state.created.size() * sizeof(State::Created) + (entries + 2) * overhead;
    for (const Value &value : state.variables)
        bytes += sizeof(Value) + (value.isText() ? value.toText().size() : 0);
    return bytes;
}

} // namespace

Search::Search(const Rules &rules, Meter &meter, Aim aim)
    : m_rules(rules)
    , m_meter(meter)
    , m_aim(aim)
{}

Findings Search::run(const State &start)
{
    discover(start, 0, {});
    while (needsMore() && !m_open.empty() && mayGoOn()) {
        const NodeId id = m_open.top().second;
        m_open.pop();
        if (isWithinBounds(m_nodes[id]))
            expand(id);
        if (m_open.empty() && needsMore())
            reopenCycles();
    }
    return conclude();
}

bool Search::needsMore() const
{
    return !m_won || (m_aim == Aim::WinAndDeadEnd && !m_lost);
}

bool Search::mayGoOn()
{
    if (!m_meter.hasRunOut() && m_meter.allows(m_bytes))
        return true;
    const auto most =
        std::ranges::max_element(m_valuesSeen, {}, [](const auto &seen) { return seen.second.size(); });
    if (m_meter.wasCancelled())
        m_doubt = {Doubt::Cause::Cancelled};
    else if (!m_doubt && most != m_valuesSeen.end() && most->second.size() > suspiciouslyManyValues)
        m_doubt = blame(most->first);
    else if (!m_doubt)
        m_doubt = {m_meter.allows(m_bytes) ? Doubt::Cause::OutOfTime : Doubt::Cause::OutOfMemory};
    return false;
}

void Search::expand(NodeId id)
{
    Node &node = m_nodes[id];
    Region region(*node.focus, node.state);
    Shortcuts shortcuts(*node.focus, region, m_aim == Aim::WinAndDeadEnd && !m_lost);
    std::vector<Region::SpotId> exits;
    node.status = Node::Status::Complete;
    while (const std::optional<Region::Layer> layer = region.nextLayer()) {
        if (const std::optional<NodeId> twin = twinOf(id, region, *layer)) {
            node.next = {*twin};
            node.status = Node::Status::Shortened;
            return;
        }
        for (const Region::SpotId member : layer->members) {
            m_meter.countState();
            remember(region[member].key.bytes, id);
        }
        for (const Region::SpotId exit : layer->exits) {
            if (!m_won && m_rules.goal.isMet(m_rules.story, region[exit].step.state))
                follow(id, region, exit);
        }
        if (!needsMore())
            return;
        const auto isNew = [this](const Key &key) { return !m_known.contains(key.bytes); };
        if (auto found = node.mayShorten ? shortcuts.find(*layer, isNew) : std::vector<Region::SpotId>();
            !found.empty()) {
            node.status = Node::Status::Shortened;
            exits = std::move(found);
            break;
        }
        exits.insert(exits.end(), layer->exits.begin(), layer->exits.end());
    }
    if (node.status == Node::Status::Complete)
        std::ranges::copy(region.frontier(), std::back_inserter(exits));
    for (const Region::SpotId exit : exits)
        follow(id, region, exit);
    std::ranges::sort(node.next);
    node.next.erase(std::ranges::unique(node.next).begin(), node.next.end());
    node.next.shrink_to_fit();
    m_bytes += 2 * node.next.size() * sizeof(NodeId);
}

/// An explored node that lies in the first layer of this one, and so can stand for it.
std::optional<Search::NodeId> Search::twinOf(NodeId id, const Region &region,
                                             const Region::Layer &layer) const
{
    if (layer.members.front() != 0 || !m_nodes[id].mayShorten)
        return std::nullopt;
    for (const Region::SpotId member : layer.members) {
        const auto known = m_known.find(region[member].key.bytes);
        if (known != m_known.end() && known->second != id
            && m_nodes[known->second].status != Node::Status::Open)
            return known->second;
    }
    return std::nullopt;
}

void Search::follow(NodeId from, const Region &region, Region::SpotId spot)
{
    const State &state = region[spot].step.state;
    const std::string &key = region[spot].key.bytes;
    const auto known = m_known.find(key);
    const bool isKnown = known != m_known.end() && !m_rules.goal.isMet(m_rules.story, state);
    const NodeId to = isKnown ? known->second : discover(state, from, region.pathTo(spot));
    if (m_nodes[to].status != Node::Status::Won)
        remember(key, to);
    m_nodes[from].next.push_back(to);
}

Search::NodeId Search::discover(const State &state, NodeId parent, std::vector<Command> path)
{
    const auto id = static_cast<NodeId>(m_nodes.size());
    Node node{.parent = parent, .path = std::move(path)};
    if (m_rules.goal.isMet(m_rules.story, state)) {
        if (m_won)
            return *m_won;
        m_won = id;
        node.status = Node::Status::Won;
    } else if (node.focus = &focusAfter(state); !node.focus->mayWin()) {
        m_lost = m_lost.value_or(id);
        node.status = Node::Status::Lost;
    } else {
        const Key key = node.focus->keyOf(state);
        if (const auto known = m_known.find(key.bytes); known != m_known.end())
            return known->second;
        remember(key.bytes, id);
        node.state = state;
        m_bytes += bytesOf(state);
    }
    m_bytes += sizeof(Node) + overhead + node.path.capacity() * sizeof(Command);
    m_nodes.push_back(std::move(node));
    if (m_nodes.back().status == Node::Status::Open)
        enqueue(id);
    return id;
}

const Focus &Search::focusAfter(const State &state)
{
    const std::vector<bool> matters = Focus::rulesAfter(m_rules, state);
    const auto [entry, isNew] =
        m_foci.try_emplace(matters, m_rules, matters, static_cast<std::uint32_t>(m_foci.size()));
    m_bytes += isNew ? entry->second.bytes() + 4 * overhead : 0;
    return entry->second;
}

void Search::remember(const std::string &key, NodeId node)
{
    m_bytes += m_known.try_emplace(key, node).second ? key.size() + overhead : 0;
}

void Search::enqueue(NodeId id)
{
    m_nodes[id].status = Node::Status::Open;
    m_open.emplace(m_nodes[id].focus->size(), id);
}

/// If not, the node stays open for good.
bool Search::isWithinBounds(const Node &node)
{
    if (const std::optional<Doubt> &doubt = node.focus->doubt()) {
        m_doubt = m_doubt.value_or(*doubt);
        if (++m_doubtfulNodes > (m_won ? doubtfulNodesForADeadEnd : doubtfulNodesForAWin))
            return false;
    }
    return std::ranges::all_of(node.focus->values(), [&](FactId id) {
        const Fact &fact = m_rules.facts[id];
        bool fits = true;
        if (fact.kind == Fact::Kind::Made) {
            const auto instances = [&](const State &state) {
                return static_cast<std::size_t>(
                    std::ranges::count(state.created, PrototypeId{fact.subject}, &State::Created::prototype));
            };
            fits = instances(node.state) <= instances(m_nodes.front().state) + mostNewInstances;
        } else if (fact.kind == Fact::Kind::Variable || fact.kind == Fact::Kind::Property
                   || fact.kind == Fact::Kind::MadeProperty) {
            std::string bytes;
            node.focus->encode(id, node.state, bytes);
            const std::size_t value = std::hash<std::string>()(bytes);
            std::unordered_set<std::size_t> &seen = m_valuesSeen[id];
            if (seen.size() < mostValues)
                seen.insert(value);
            fits = seen.contains(value);
        }
        if (!fits && !m_doubt)
            m_doubt = blame(id);
        return fits;
    });
}

Doubt Search::blame(FactId id) const
{
    const Fact &fact = m_rules.facts[id];
    const Story &story = m_rules.story;
    Doubt doubt{Doubt::Cause::Counter};
    if (fact.kind == Fact::Kind::Made)
        doubt = {.cause = Doubt::Cause::Instances, .name = story.prototypes[{fact.subject}].model.id};
    else
        doubt.name = fact.kind == Fact::Kind::Variable ? story.variables[{fact.subject}].id
                                                       : story.properties[{fact.detail}].id;
    for (const RuleId writer : m_rules.writers[id] | std::views::reverse) {
        if (!m_rules.rules[writer].value)
            doubt.place = m_rules.rules[writer].place;
    }
    return doubt;
}

} // namespace latchkey::proving
