#pragma once

#include "verify/floors/pieces.h"
#include "verify/floors/truthtable.h"

#include <set>

namespace latchkey::proving {

/// Divides the floor of one location into *patches*: sets of pixels that the game cannot tell apart.
///
/// However the shapes are switched, a patch lies within one of the Pieces or is gone altogether, and then all
/// its pixels land on one other patch. So being on the same patch is a bisimulation, up to walks that are no
/// turn. It is found by partition refinement.
class FloorPlan
{
public:
    using Patch = Partition::Label;

    /// A floor or an obstacle that the story switches.
    struct Switch
    {
        ThingId shape;
        bool mayTurnOn = false;
        bool mayTurnOff = false;
    };

    /// A walk between two patches. Together, the ways lead wherever the player can walk.
    struct Way
    {
        Patch from = 0;
        Patch to = 0;
        std::vector<ThingId> zones; ///< Those that it steps into. It sets off the first that is active.
        TruthTable isOpen;
    };

    FloorPlan(const Story &story, LocationId location, std::vector<Switch> switches);

    /// If so, the plan has one patch and no switches, and tells nothing that a proof may rely on.
    [[nodiscard]] bool isTooIntricate() const { return m_isTooIntricate; }
    [[nodiscard]] const std::vector<Switch> &switches() const { return m_switches; }
    [[nodiscard]] Setting settingCount() const { return Setting{1} << m_switches.size(); }
    [[nodiscard]] Setting settingOf(const World &world) const;
    /// The ground in \a setting, with all zones active.
    [[nodiscard]] Ground groundOf(Setting setting) const;

    [[nodiscard]] Patch patchCount() const { return static_cast<Patch>(m_middles.size()); }
    /// If some setting leaves no floor, the last patch is all that is never floor.
    [[nodiscard]] Patch patchAt(Point point) const;
    [[nodiscard]] Point middleOf(Patch patch) const { return m_middles[patch]; }
    [[nodiscard]] bool isFoothold(Point point, Setting setting) const;
    [[nodiscard]] bool isEverFoothold(Point point) const { return m_patches.find(point).has_value(); }
    /// Whether a hero can rest on \a patch. Where there is no floor at all, it stays wherever it is.
    [[nodiscard]] bool bears(Patch patch, Setting setting) const;
    /// Where a hero may land when \a patch vanishes.
    [[nodiscard]] const std::set<Patch> &landingsOf(Patch patch) const { return m_landings[patch]; }
    [[nodiscard]] const std::vector<Way> &ways() const { return m_ways; }

    /// The points that the hero walks to, one after the other, to get to \a to within its piece.
    [[nodiscard]] std::vector<Point> walksTo(const World &world, Point to) const;
    /// Likewise for a way from the hero's patch. Only the last walk sets off a zone. Empty if it is shut.
    [[nodiscard]] std::vector<Point> walksAlong(const World &world, const Way &way) const;

private:
    [[nodiscard]] bool divide();
    [[nodiscard]] Partition cutZones();
    [[nodiscard]] bool refineByLandings();
    [[nodiscard]] std::vector<bool> settingsThatRemove(Patch patch) const;
    void findMiddles();
    void addStrolls();
    void addCrossings();
    Way &addWay(Patch from, Patch to);
    [[nodiscard]] bool areJoined(Patch one, Patch other, Setting setting) const;
    [[nodiscard]] bool isBare(Setting setting) const { return m_pieces[setting].partition().runs().empty(); }
    [[nodiscard]] bool spend(std::size_t work);

    const Story &m_story;
    LocationId m_location;
    std::vector<Switch> m_switches;
    std::vector<ThingId> m_zones;
    std::vector<Pieces> m_pieces; ///< By setting.
    Partition m_patches;
    std::vector<Point> m_middles;
    std::vector<std::set<Patch>> m_landings;
    std::vector<Way> m_ways;
    std::map<std::tuple<Patch, Patch, Setting>, Pieces::Stride> m_crossings;
    std::size_t m_work = 0;
    bool m_isTooIntricate = false;
};

} // namespace latchkey::proving
