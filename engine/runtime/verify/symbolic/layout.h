#pragma once

#include "verify/space/coneofinfluence.h"
#include "verify/symbolic/forest.h"

namespace latchkey::proving {

/// One variable of the decision diagrams: a few facts that are encoded together, or a location.
///
/// As in a Petri net, the player is a token. Each location has a slot, whose code is 0 while the player is
/// elsewhere, and otherwise tells the position. So a command touches only slots that lie near its own
/// location.
struct Slot
{
    std::vector<FactId> facts;
    LocationId location;
    /// It tells whether the player is engaged: in a dialogue, or where a sheet matters. Otherwise, a move
    /// that is independent of the position does the same everywhere, and need not ask any location's slot.
    bool isEngagement = false;

    [[nodiscard]] bool isPositional() const { return location || isEngagement; }
};

/// Which fact lies in which slot, and the order of the slots.
class Layout
{
public:
    /// The cone must be the whole one.
    explicit Layout(const ConeOfInfluence &cone);

    /// The top one first.
    [[nodiscard]] const std::vector<Slot> &slots() const { return m_slots; }
    /// Nothing for a fact that is part of the position, never changes, or is no part of a key.
    [[nodiscard]] std::optional<Level> levelOf(FactId fact) const { return m_levels[fact]; }
    [[nodiscard]] Level levelOf(LocationId location) const { return m_locations[location]; }
    /// The slots of the location's floors and obstacles.
    [[nodiscard]] const std::vector<Level> &floorsOf(LocationId location) const { return m_floors[location]; }
    /// Nothing if no move is independent, or the player is never engaged.
    [[nodiscard]] std::optional<Level> engagement() const { return m_engagement; }
    [[nodiscard]] bool hasSheet(LocationId location) const { return m_sheets.contains(location); }
    [[nodiscard]] bool isEngaged(const State &state) const
    {
        return !state.menus.empty() || hasSheet(state.location);
    }
    /// The moves that belong to no location, and whose rules have nothing to do with the position.
    [[nodiscard]] const std::vector<MoveId> &independentMoves() const { return m_independentMoves; }
    /// The other moves that belong to no location.
    [[nodiscard]] const std::vector<MoveId> &portableMoves() const { return m_portableMoves; }
    /// The facts that belong to the position here, beside those of Key::position().
    [[nodiscard]] const std::vector<FactId> &company() const { return m_company; }
    /// The facts that no command changes.
    [[nodiscard]] const std::vector<FactId> &constants() const { return m_constants; }

private:
    void sortMoves(const ConeOfInfluence &cone);

    std::vector<Slot> m_slots;
    Table<std::optional<Level>, Fact> m_levels;
    Table<Level, Location> m_locations;
    Table<std::vector<Level>, Location> m_floors;
    std::optional<Level> m_engagement;
    std::set<LocationId> m_sheets;
    std::vector<MoveId> m_independentMoves;
    std::vector<MoveId> m_portableMoves;
    std::vector<FactId> m_company;
    std::vector<FactId> m_constants;
};

/// Sorts \a slots so that those which commands touch together lie together. The size of a diagram depends on
/// little else.
void orderSlots(const Rules &rules, std::vector<Slot> &slots);

} // namespace latchkey::proving
