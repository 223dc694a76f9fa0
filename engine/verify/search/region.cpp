#include "verify/search/region.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

constexpr std::size_t mostFamiliarLayers = 64;
constexpr std::size_t longestUndo = 8;
constexpr std::size_t mostPositions = 20'000;

} // namespace

Region::Region(const Focus &focus, const State &start)
    : m_focus(focus)
    , m_spots{{.step = {.state = start}, .key = focus.keyOf(start)}}
    , m_inside{m_spots.front().key.bytes}
    , m_novel{0}
{}

std::optional<Region::Layer> Region::nextLayer()
{
    while (!m_novel.empty() || (!m_familiar.empty() && m_familiarLayers < mostFamiliarLayers)) {
        const bool isFamiliar = m_novel.empty();
        std::deque<SpotId> &queue = isFamiliar ? m_familiar : m_novel;
        const SpotId entry = queue.front();
        queue.pop_front();
        if (!m_explored.contains(m_spots[entry].key.bytes)) {
            m_familiarLayers += isFamiliar ? 1 : 0;
            return explore(entry);
        }
    }
    return std::nullopt;
}

std::vector<Region::SpotId> Region::frontier() const
{
    std::vector<SpotId> entries(m_familiar.begin(), m_familiar.end());
    std::erase_if(entries, [this](SpotId entry) { return m_explored.contains(m_spots[entry].key.bytes); });
    return entries;
}

std::vector<Command> Region::pathTo(SpotId spot) const
{
    std::vector<Command> path;
    for (; spot != 0; spot = m_spots[spot].parent)
        path.push_back(m_spots[spot].step.command);
    std::ranges::reverse(path);
    return path;
}

// Walks as far as walking leads, and keeps the positions from which it also leads back.
Region::Layer Region::explore(SpotId entry)
{
    std::vector<SpotId> reached{entry};
    std::unordered_map<std::string_view, SpotId> positions{{m_spots[entry].key.position(), entry}};
    std::unordered_multimap<SpotId, Walk> walksTo;
    const SpotId firstNew = m_spots.size();
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const SpotId from = reached[next];
        Spot &here = m_spots[from];
        for (Step &step : m_focus.steps(here.step.state)) {
            Key key = m_focus.keyOf(step, here.key);
            if (key.bytes == here.key.bytes)
                continue;
            here.isRestless |= !step.move;
            const bool isWalk = key.situation() == here.key.situation() && !isOver(step.state);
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

    Layer layer{.members = {entry}};
    std::unordered_set<SpotId> members{entry};
    for (std::size_t next = 0; next < layer.members.size(); ++next) {
        for (auto [walk, end] = walksTo.equal_range(layer.members[next]); walk != end; ++walk) {
            layer.walks.push_back(walk->second);
            if (members.insert(walk->second.from).second)
                layer.members.push_back(walk->second.from);
        }
    }
    std::ranges::sort(layer.members);
    for (const SpotId member : layer.members) {
        m_inside.insert(m_spots[member].key.bytes);
        m_explored.insert(m_spots[member].key.bytes);
    }
    for (SpotId spot = firstNew; spot < m_spots.size(); ++spot) {
        if (members.contains(m_spots[spot].parent))
            sort(spot, layer);
    }
    return layer;
}

/// Takes a spot that is one step from a member as the entry of another layer, or as an exit.
void Region::sort(SpotId id, Layer &layer)
{
    const Spot &spot = m_spots[id];
    if (isOver(spot.step.state) || (!contains(spot.key) && !canBeUndone(spot))) {
        layer.exits.push_back(id);
    } else if (m_inside.insert(spot.key.bytes).second) {
        bool isNovel = false;
        for (const Rule &rule : m_focus.rulesOf(spot.step.move))
            isNovel |= m_changed.insert(rule.fact).second;
        (isNovel ? m_novel : m_familiar).push_back(id);
    }
}

// Tries only a few commands that write what the step wrote. A miss costs time, never truth.
bool Region::canBeUndone(const Spot &spot) const
{
    if (m_focus.isLasting(m_spots[spot.parent].step.state, spot.step))
        return false;
    const auto touchesTheSame = [&](MoveId move) {
        return move && spot.step.move && std::ranges::any_of(m_focus.rulesOf(move), [&](const Rule &rule) {
                   return !m_focus.rules().facts[rule.fact].isPosition()
                          && m_focus.writes(spot.step.move, rule.fact);
               });
    };
    std::deque<State> open{spot.step.state};
    std::unordered_set<std::string> seen{spot.key.bytes};
    for (std::size_t tried = 0; tried < longestUndo && !open.empty(); ++tried, open.pop_front()) {
        for (Step &step : m_focus.steps(open.front(), touchesTheSame)) {
            if (isOver(step.state))
                continue;
            Key key = m_focus.keyOf(step.state);
            if (contains(key))
                return true;
            if (!m_focus.isLasting(open.front(), step) && seen.insert(std::move(key.bytes)).second)
                open.push_back(std::move(step.state));
        }
    }
    return false;
}

bool Region::isOver(const State &state) const
{
    return state.ended || m_focus.rules().goal.isMet(m_focus.rules().story, state);
}

} // namespace latchkey::proving
