#pragma once

#include "verify/search/noveltyheuristic.h"

#include <deque>
#include <unordered_set>

namespace latchkey::proving {

/// A strongly connected set of states: fair commands lead from each to every other, so they are all winnable
/// or all lost. The region is explored one layer at a time.
class Region
{
public:
    using SpotId = std::size_t;

    /// A state, and the step that first led to it.
    struct Spot
    {
        Transition step;
        Key key;
        SpotId parent = 0;
        bool changesOnWaiting = false; ///< Merely letting a turn pass changes the state's key.
    };

    struct Walk
    {
        SpotId from = 0;
        SpotId to = 0;
        MoveId move;
    };

    /// A part of the region whose states differ only in the player's position.
    struct Layer
    {
        std::vector<SpotId> members;    ///< The nearest first.
        std::vector<Walk> walks;        ///< Between members.
        std::vector<SpotId> exits;      ///< One step from a member, with no way back that was found.
        std::vector<SpotId> neighbours; ///< One step from a member, and in another layer.
        std::vector<SpotId> fouls; ///< One unfair step from a member. The other lists hold only fair steps.
    };

    /// A layer is not explored if \a isElsewhere returns true for its first key, since another region covers
    /// it.
    Region(const ConeOfInfluence &cone, const State &start, std::function<bool(const Key &)> isElsewhere);

    /// Explores one more layer, preferring those that the novelty heuristic finds promising. Returns null
    /// when none is left, or after too many unpromising ones. The layer is valid until the next call.
    [[nodiscard]] const Layer *nextLayer();
    /// The entry spots of the layers that have not been explored.
    [[nodiscard]] std::vector<SpotId> frontier() const;

    [[nodiscard]] const Spot &operator[](SpotId spot) const { return m_spots[spot]; }
    [[nodiscard]] Path pathTo(SpotId spot) const;
    [[nodiscard]] std::size_t bytes() const;
    /// How many steps it has played.
    [[nodiscard]] std::size_t work() const { return m_work; }
    [[nodiscard]] bool contains(const Key &key) const { return m_inside.contains(key.bytes); }

private:
    struct Entry
    {
        SpotId spot = 0;
        std::size_t depth = 0; ///< Layers since the last one in which something new happened.
    };

    void queueNeighbours();
    void explore(SpotId entry);
    void classify(SpotId id);
    [[nodiscard]] bool canBeUndone(const Spot &spot);
    [[nodiscard]] bool isOver(const State &state) const;

    const ConeOfInfluence &m_cone;
    std::function<bool(const Key &)> m_isElsewhere;
    NoveltyHeuristic m_novelty;
    std::deque<Spot> m_spots;
    std::unordered_set<std::string_view> m_inside;
    std::unordered_set<std::string_view> m_explored;
    Layer m_layer;
    std::size_t m_depth = 0;
    std::deque<Entry> m_promising;
    std::deque<Entry> m_others;
    std::vector<SpotId> m_leftElsewhere;
    std::size_t m_otherLayers = 0;
    std::size_t m_work = 0;
};

} // namespace latchkey::proving
