#pragma once

#include "model/controlflow.h"

namespace latchkey::linting {

/// A set of the rows of one Table.
template <typename T>
class RowSet
{
public:
    explicit RowSet(const Table<T> &table)
        : m_members(table.size())
    {}

    /// Tells whether \a row is a new member. An index of nothing never is one.
    bool insert(Index<T> row)
    {
        if (!row || m_members[row.value])
            return false;
        m_members[row.value] = true;
        return true;
    }
    [[nodiscard]] bool contains(Index<T> row) const { return row && m_members[row.value]; }

private:
    std::vector<bool> m_members;
};

/// The item that \a action puts into the inventory, if any.
[[nodiscard]] ThingRef givenBy(const Action &action);

/// The locations and bodies that are reachable from some locations, assuming that every condition can hold.
class ReachableParts
{
public:
    ReachableParts(const Story &story, const std::vector<LocationId> &starts);

    [[nodiscard]] bool has(LocationId location) const { return m_locations.contains(location); }
    [[nodiscard]] bool has(BodyId body) const { return m_walk.hasReached(body); }

private:
    FlowWalk m_walk;
    RowSet<Location> m_locations;
};

/// The bodies that can lead to the end of a dialogue or of the game.
[[nodiscard]] RowSet<Body> bodiesThatCanEnd(const Story &story);

} // namespace latchkey::linting
