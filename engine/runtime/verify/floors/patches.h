#pragma once

#include "play/command.h"
#include "verify/floors/floorplan.h"

namespace latchkey::proving {

using PatchId = Index<struct Patch>;

/// A patch of a FloorPlan, or a whole location that has none.
struct Patch
{
    LocationId location;
    FloorPlan::Patch number = 0;
};

/// The places that a proof tells apart when it asks where the player is. To the rules, a patch is like a
/// room, and a walk to another patch is like a door. The story must outlive it.
class Patches
{
public:
    explicit Patches(const Story &story);

    [[nodiscard]] const Table<Patch> &all() const { return m_patches; }
    [[nodiscard]] const Patch &operator[](PatchId patch) const { return m_patches[patch]; }
    /// In order. Every location has at least one.
    [[nodiscard]] const std::vector<PatchId> &of(LocationId location) const { return m_locations[location]; }
    /// The locations that have several.
    [[nodiscard]] const std::vector<LocationId> &divided() const { return m_divided; }
    /// Null for a close-up, and in a story without a hero.
    [[nodiscard]] const FloorPlan *planOf(LocationId location) const;

    [[nodiscard]] PatchId ofPlayer(const State &state) const;
    [[nodiscard]] PatchId ofWalker(const State &state, ThingId walker) const;
    /// Whether \a walker stands off the floor of a divided location, so that its patch does not tell all.
    [[nodiscard]] bool isAstray(const State &state, ThingId walker) const;
    /// Whether a hero can be on \a patch however the shapes are switched.
    [[nodiscard]] bool isPermanent(PatchId patch) const;
    /// Puts the player on \a patch, without playing anything.
    void teleport(State &state, PatchId patch) const;

    /// A foothold of the player's patch at which the hero's approach to \a thing may end.
    [[nodiscard]] std::optional<Point> standFor(const State &state, ThingId thing) const;
    /// The walks that must come before \a act, so that it runs with the hero on its present patch. Nothing if
    /// it cannot.
    [[nodiscard]] std::optional<std::vector<Point>> walksBefore(const State &state,
                                                                const command::Act &act) const;

private:
    const Story &m_story;
    Table<Patch> m_patches;
    Table<std::vector<PatchId>, Location> m_locations;
    std::map<LocationId, FloorPlan> m_plans;
    std::vector<LocationId> m_divided;
};

} // namespace latchkey::proving
