#pragma once

#include "verify/search/focus.h"

#include <deque>
#include <unordered_set>

namespace latchkey::proving {

/// States that all lead to each other, and so are all winnable or all lost. It grows a layer at a time.
class Region
{
public:
    using SpotId = std::size_t;

    /// A state, and the step that first led to it.
    struct Spot
    {
        Step step;
        Key key;
        SpotId parent = 0;
        bool isRestless = false; ///< The mere passing of a turn changes it.
    };

    struct Walk
    {
        SpotId from = 0;
        SpotId to = 0;
        MoveId move;
    };

    /// The part of the region that differs only in where the player is.
    struct Layer
    {
        std::vector<SpotId> members; ///< The nearest first.
        std::vector<Walk> walks;     ///< Between members.
        std::vector<SpotId> exits;   ///< One step from a member, with no way back that was found.
    };

    Region(const Focus &focus, const State &start);

    /// Layers that first change some fact come before others. Nothing after the last, or after too many.
    [[nodiscard]] std::optional<Layer> nextLayer();
    /// Where the layers begin that were not explored.
    [[nodiscard]] std::vector<SpotId> frontier() const;

    [[nodiscard]] const Spot &operator[](SpotId spot) const { return m_spots[spot]; }
    [[nodiscard]] std::vector<Command> pathTo(SpotId spot) const;
    [[nodiscard]] bool contains(const Key &key) const { return m_inside.contains(key.bytes); }

private:
    [[nodiscard]] Layer explore(SpotId entry);
    void sort(SpotId spot, Layer &layer);
    [[nodiscard]] bool canBeUndone(const Spot &spot) const;
    [[nodiscard]] bool isOver(const State &state) const;

    const Focus &m_focus;
    std::deque<Spot> m_spots;
    std::unordered_set<std::string_view> m_inside;
    std::unordered_set<std::string_view> m_explored;
    std::deque<SpotId> m_novel;
    std::deque<SpotId> m_familiar;
    std::set<FactId> m_changed;
    std::size_t m_familiarLayers = 0;
};

} // namespace latchkey::proving
