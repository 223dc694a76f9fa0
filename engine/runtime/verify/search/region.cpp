#include "verify/search/region.h"

#include "verify/space/footprint.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace latchkey::proving {

namespace {

constexpr std::size_t mostOtherLayers = 64;
/// Every new value of a counter is novel, so a run of promising layers needs a limit.
constexpr std::size_t deepestPromise = 64;
constexpr std::size_t longestUndo = 8;
constexpr std::size_t mostPositions = 20'000;

} // namespace

Region::Region(const ConeOfInfluence &cone, const State &start, std::function<bool(const Key &)> isElsewhere)
    : m_cone(cone)
    , m_isElsewhere(std::move(isElsewhere))
    , m_novelty(cone)
    , m_spots{{.step = {.state = start}, .key = keyOf(cone, start)}}
    , m_inside{m_spots.front().key.bytes}
    , m_promising{Entry{}}
{}

const Region::Layer *Region::nextLayer()
{
    queueNeighbours();
    while (!m_promising.empty() || (!m_others.empty() && m_otherLayers < mostOtherLayers)) {
        const bool isPromising = !m_promising.empty();
        std::deque<Entry> &queue = isPromising ? m_promising : m_others;
        const Entry entry = queue.front();
        queue.pop_front();
        const Key &key = m_spots[entry.spot].key;
        if (m_explored.contains(key.bytes))
            continue;
        if (entry.spot != 0 && m_isElsewhere(key)) {
            m_leftElsewhere.push_back(entry.spot);
            continue;
        }
        m_otherLayers += isPromising ? 0 : 1;
        m_depth = entry.depth;
        explore(entry.spot);
        return &m_layer;
    }
    return nullptr;
}

// If a rule has changed its fact for the first time, as when a door is passed, this layer's neighbours take
// priority over everything that was queued before.
void Region::queueNeighbours()
{
    if (m_layer.neighbours.empty())
        return;
    bool isProgress = false;
    const auto witness = [&](MoveId move, SpotId from, SpotId to) {
        isProgress |= m_novelty.witness(move, m_spots[from].step.state, m_spots[to].step.state);
    };
    for (const Walk &walk : m_layer.walks)
        witness(walk.move, walk.from, walk.to);
    for (const std::vector<SpotId> *spots : {&m_layer.exits, &m_layer.neighbours}) {
        for (const SpotId spot : *spots)
            witness(m_spots[spot].step.move, m_spots[spot].parent, spot);
    }
    if (isProgress) {
        m_others.insert(m_others.begin(), m_promising.begin(), m_promising.end());
        m_promising.clear();
        m_depth = 0;
    }

    std::vector<const State *> states;
    states.reserve(m_layer.members.size());
    for (const SpotId member : m_layer.members)
        states.push_back(&m_spots[member].step.state);
    m_novelty.turnTo(states);
    for (const SpotId spot : std::exchange(m_layer.neighbours, {})) {
        if (m_explored.contains(m_spots[spot].key.bytes))
            continue;
        const bool isPromising = m_depth < deepestPromise && m_novelty.isNovel(m_spots[spot].step.state);
        (isPromising ? m_promising : m_others).push_back({spot, m_depth + 1});
    }
}

std::vector<Region::SpotId> Region::frontier() const
{
    std::vector<SpotId> spots;
    std::ranges::transform(m_promising, std::back_inserter(spots), &Entry::spot);
    std::ranges::copy(m_layer.neighbours, std::back_inserter(spots));
    std::ranges::transform(m_others, std::back_inserter(spots), &Entry::spot);
    std::ranges::copy(m_leftElsewhere, std::back_inserter(spots));
    std::erase_if(spots, [this](SpotId spot) { return m_explored.contains(m_spots[spot].key.bytes); });
    return spots;
}

std::size_t Region::bytes() const
{
    const Spot &last = m_spots.back();
    return m_spots.size() * (sizeof(Spot) + bytesOf(last.step.state) + last.key.bytes.size() + bytesPerEntry);
}

Path Region::pathTo(SpotId spot) const
{
    Path path;
    for (; spot != 0; spot = m_spots[spot].parent)
        std::ranges::reverse_copy(m_spots[spot].step.path(), std::back_inserter(path));
    std::ranges::reverse(path);
    return path;
}

// Builds the layer of \a entry, which is its strongly connected component under steps that only move the
// player. A forward search finds the reachable positions, and a backward search keeps those that lead back.
void Region::explore(SpotId entry)
{
    std::vector<SpotId> reached{entry};
    std::unordered_map<std::string_view, SpotId> positions{{m_spots[entry].key.position(), entry}};
    std::unordered_multimap<SpotId, Walk> walksTo;
    const SpotId firstNew = m_spots.size();
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const SpotId from = reached[next];
        Spot &here = m_spots[from];
        // Thousands of a command's outcomes may be alike, and each spot costs a search for a way back.
        std::set<std::tuple<MoveId, bool, bool, std::string>> outcomes;
        for (Transition &step : successors(m_cone, here.step.state)) {
            ++m_work;
            Key key = keyOf(m_cone, step, here.key);
            if (key.bytes == here.key.bytes)
                continue;
            if (!step.play.draws.empty()
                && !outcomes.emplace(step.move, step.isFair, step.hasFoul, key.bytes).second)
                continue;
            here.changesOnWaiting |= !step.move;
            const bool isWalk = step.isFair && key.situation() == here.key.situation() && !isOver(step.state);
            if (const auto known = positions.find(key.position()); isWalk && known != positions.end()) {
                walksTo.insert({known->second, {from, known->second, step.move}});
                continue;
            }
            const SpotId to = m_spots.size();
            m_spots.push_back({std::move(step), std::move(key), from});
            if (isWalk && reached.size() < mostPositions) {
                positions.emplace(m_spots.back().key.position(), to);
                reached.push_back(to);
                walksTo.insert({to, {from, to, m_spots.back().step.move}});
            }
        }
    }

    m_layer = {.members = {entry}};
    std::unordered_set<SpotId> members{entry};
    for (std::size_t next = 0; next < m_layer.members.size(); ++next) {
        for (auto [walk, end] = walksTo.equal_range(m_layer.members[next]); walk != end; ++walk) {
            m_layer.walks.push_back(walk->second);
            if (members.insert(walk->second.from).second)
                m_layer.members.push_back(walk->second.from);
        }
    }
    std::ranges::sort(m_layer.members);
    for (const SpotId member : m_layer.members) {
        m_inside.insert(m_spots[member].key.bytes);
        m_explored.insert(m_spots[member].key.bytes);
    }
    for (SpotId spot = firstNew; spot < m_spots.size(); ++spot) {
        if (members.contains(m_spots[spot].parent) && !members.contains(spot))
            classify(spot);
    }
}

/// Takes a spot that is one step from a member as a foul, an exit or a neighbour.
void Region::classify(SpotId id)
{
    const Spot &spot = m_spots[id];
    if (!spot.step.isFair) {
        m_layer.fouls.push_back(id);
    } else if (isOver(spot.step.state) || (!contains(spot.key) && !canBeUndone(spot))) {
        m_layer.exits.push_back(id);
    } else {
        m_inside.insert(spot.key.bytes);
        m_layer.neighbours.push_back(id);
    }
}

// Looks for a short way back into the region, using only commands that write what the step wrote. Missing one
// is sound: the step then counts as an exit, which only makes the search larger.
bool Region::canBeUndone(const Spot &spot)
{
    if (isLasting(m_cone, m_spots[spot.parent].step.state, spot.step))
        return false;
    const auto touchesTheSame = [&](MoveId move) {
        return move && spot.step.move && std::ranges::any_of(m_cone.rulesOf(move), [&](const Rule &rule) {
                   return !m_cone.rules().facts[rule.fact].isPosition()
                          && m_cone.writes(spot.step.move, rule.fact);
               });
    };
    std::deque<std::pair<State, Key>> open{{spot.step.state, spot.key}};
    std::unordered_set<std::string> seen{spot.key.bytes};
    for (std::size_t tried = 0; tried < longestUndo && !open.empty(); ++tried, open.pop_front()) {
        const auto &[state, before] = open.front();
        for (Transition &step : successors(m_cone, state, touchesTheSame)) {
            ++m_work;
            if (!step.isFair || isOver(step.state))
                continue;
            Key key = keyOf(m_cone, step, before);
            if (contains(key))
                return true;
            if (!isLasting(m_cone, state, step) && seen.insert(key.bytes).second)
                open.emplace_back(std::move(step.state), std::move(key));
        }
    }
    return false;
}

bool Region::isOver(const State &state) const
{
    return state.ended || m_cone.rules().goal.isMet(m_cone.rules().story, state);
}

} // namespace latchkey::proving
