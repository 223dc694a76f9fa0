#include "verify/search/wayback.h"

#include "verify/search/mechanism.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// Looks for a hub: a location that the player can reach from wherever play may lead, using only doors that
/// are certain to be open.
class WayHome
{
public:
    WayHome(const ConeOfInfluence &cone, const RelaxedReachability &rest, const State &home)
        : m_rules(cone.rules())
        , m_rest(rest)
        , m_home(home)
    {
        for (const RuleId id : rest.running()) {
            const Rule &rule = m_rules.rules[id];
            if (rule.fact == Fact::location)
                m_gotos.push_back(&rule);
            else if (rule.openedMenu())
                m_menus.insert(rule.openedMenu());
            m_isSwept |= rule.fact == Fact::ended
                         || (!rule.move
                             && (rule.fact == Fact::location || rule.fact == Fact::lost
                                 || rule.fact == Fact::unfair || rule.openedMenu()));
        }
        for (const State::OpenMenu &open : home.menus)
            m_menus.insert(open.menu);
    }

    std::optional<LocationId> findHub()
    {
        if (m_isSwept || !std::ranges::all_of(m_menus, [this](MenuId menu) { return canLeave(menu); }))
            return std::nullopt;
        std::set<LocationId> visited{m_home.location};
        for (const Rule *rule : m_gotos)
            visited.insert(rule->destination());
        for (const LocationId won : m_rules.goal.locations)
            visited.erase(won);

        // Try the cheap test of doors first. It usually suffices, and the thorough one is expensive.
        const std::optional<LocationId> hub = hubOf(visited, false);
        return hub ? hub : hubOf(visited, true);
    }

private:
    // The mother-vertex algorithm on the reversed graph of doors: search from each location that has not been
    // seen yet. If there is a hub, the last search starts in one.
    std::optional<LocationId> hubOf(const std::set<LocationId> &locations, bool thorough)
    {
        std::multimap<LocationId, LocationId> origins;
        for (const Rule *door : m_gotos) {
            const LocationId only = m_rules.moves[door->move].location;
            for (const LocationId from : only ? std::set{only} : locations) {
                if (locations.contains(from) && isSure(*door, from, thorough))
                    origins.emplace(door->destination(), from);
            }
        }
        const auto addOrigins = [&](LocationId first, std::set<LocationId> &seen) {
            for (std::vector<LocationId> open{first}; !open.empty();) {
                const LocationId next = open.back();
                open.pop_back();
                if (!seen.insert(next).second)
                    continue;
                for (auto [origin, end] = origins.equal_range(next); origin != end; ++origin)
                    open.push_back(origin->second);
            }
        };
        LocationId hub = m_home.location;
        std::set<LocationId> seen;
        for (const LocationId location : locations) {
            if (!seen.contains(location))
                addOrigins(hub = location, seen);
        }
        seen.clear();
        addOrigins(hub, seen);
        return seen == locations ? std::optional(hub) : std::nullopt;
    }

    /// Whether \a move is always fair, and never ends in a loss.
    [[nodiscard]] bool isSafe(MoveId move) const
    {
        return !m_rest.mayBeUnfair(move)
               && std::ranges::none_of(m_rules.moves[move].rules, [this](RuleId rule) {
                      return m_rules.rules[rule].fact == Fact::lost && m_rest.isLive(rule);
                  });
    }

    /// How many live rules of \a move may take the player elsewhere.
    [[nodiscard]] std::ptrdiff_t displacements(MoveId move) const
    {
        return std::ranges::count_if(m_rules.moves[move].rules, [this](RuleId rule) {
            const FactId fact = m_rules.rules[rule].fact;
            return (fact == Fact::location || fact == Fact::menus) && m_rest.isLive(rule);
        });
    }

    /// Whether the player can always get out of \a menu. Either one choice always leaves it, or every choice
    /// leaves it or is used up, so that it eventually closes by itself.
    [[nodiscard]] bool canLeave(MenuId menu) const
    {
        const auto closes = [](const Choice &choice) { return choice.then != Choice::Then::Stay; };
        const auto leadsNowhere = [&](const Choice &choice) {
            return std::ranges::all_of(m_rules.movesIn[menu], [&](MoveId move) {
                return m_rules.moves[move].choice != &choice
                       || (displacements(move) == (closes(choice) ? 1 : 0) && isSafe(move));
            });
        };
        const auto alwaysLeaves = [&](const Choice &choice) {
            return !choice.once && !choice.condition && closes(choice) && leadsNowhere(choice);
        };
        const auto wearsOut = [&](const Choice &choice) {
            return (choice.once || closes(choice)) && leadsNowhere(choice);
        };
        const std::vector<Choice> &choices = m_rules.story.menus[menu].choices;
        return std::ranges::any_of(choices, alwaysLeaves) || std::ranges::all_of(choices, wearsOut);
    }

    bool isSure(const Rule &door, LocationId from, bool thorough)
    {
        const Move &move = m_rules.moves[door.move];
        bool sure =
            !move.choice && !move.involvesCreated() && displacements(door.move) == 1 && isSafe(door.move);
        m_rules.climb(door.guard, Guard::root,
                      [&](const Guard &guard) { sure = sure && alwaysHolds(guard.test, from, thorough); });
        return sure;
    }

    bool alwaysHolds(TestId id, LocationId location, bool thorough)
    {
        const Test &test = m_rules.tests[id];
        if (test.kind == Test::Kind::At)
            return std::ranges::binary_search(test.locations, location);
        if (test.kind == Test::Kind::Opaque)
            return false;
        if (std::ranges::none_of(test.reads.facts, [this](FactId fact) { return m_rest.mayChange(fact); }))
            return m_rules.holds(id, m_home);
        if (!thorough)
            return false;
        if (!m_mayFailAt.contains(id))
            m_mayFailAt[id] = whereItMayFail(id);
        return m_mayFailAt[id] && !m_mayFailAt[id]->contains(location);
    }

    /// A data-flow analysis of the locations in which the test may be false. Falsity spreads from where it
    /// arises through every door that does not require the test. Returns nothing if the test may be false
    /// anywhere.
    [[nodiscard]] std::optional<std::set<LocationId>> whereItMayFail(TestId id) const
    {
        const Test &test = m_rules.tests[id];
        std::set<LocationId> failing;
        std::set<MoveId> spoilers;
        if (!m_rules.holds(id, m_home))
            failing.insert(m_home.location);
        for (const FactId fact : test.reads.facts) {
            for (const RuleId writer : m_rules.writers[fact]) {
                const Rule &rule = m_rules.rules[writer];
                const bool isExact = m_rules.facts[fact].kind == Fact::Kind::Variable
                                     || m_rules.facts[fact].kind == Fact::Kind::Property;
                const bool keepsIt =
                    rule.value && std::ranges::count(rule.enables, id) > 0
                    && (test.kind != Test::Kind::Holds || (isExact && test.reads.facts.size() == 1));
                if (keepsIt || !m_rest.isLive(writer))
                    continue;
                if (!rule.move || !m_rules.moves[rule.move].location)
                    return std::nullopt;
                failing.insert(m_rules.moves[rule.move].location);
                spoilers.insert(rule.move);
            }
        }
        for (std::size_t before = 0; std::exchange(before, failing.size()) != failing.size();) {
            for (const Rule *door : m_gotos) {
                const LocationId from = m_rules.moves[door->move].location;
                bool needsIt = false;
                m_rules.climb(door->guard, Guard::root,
                              [&](const Guard &guard) { needsIt |= guard.test == id; });
                if (spoilers.contains(door->move) || (!needsIt && (!from || failing.contains(from))))
                    failing.insert(door->destination());
            }
        }
        return failing;
    }

    const Rules &m_rules;
    const RelaxedReachability &m_rest;
    const State &m_home;
    std::vector<const Rule *> m_gotos;
    std::set<MenuId> m_menus;
    /// The player may be moved, or the game ended or made unfair, by something that cannot be avoided or
    /// undone.
    bool m_isSwept = false;
    std::map<TestId, std::optional<std::set<LocationId>>> m_mayFailAt;
};

/// Shows that the player can get from the hub to an exit and take it, by restoring every fact that the moves
/// on the way read.
class WayOut
{
public:
    WayOut(const ConeOfInfluence &cone, const RelaxedReachability &rest, const State &home)
        : m_cone(cone)
        , m_rest(rest)
        , m_home(home)
    {}

    bool leadsTo(LocationId hub, const Region &region, const Region::Layer &layer, Region::SpotId exit)
    {
        std::set<Region::SpotId> sure;
        const auto add = [&](Region::SpotId spot) {
            sure.insert(spot);
            if (region[spot].step.state.menus.empty())
                m_sureLocations.insert(region[spot].step.state.location);
        };
        for (const Region::SpotId member : layer.members) {
            const State &state = region[member].step.state;
            if (state.location == hub && state.menus.empty())
                add(member);
        }
        for (std::size_t before = 0; std::exchange(before, sure.size()) != sure.size();) {
            if (sure.contains(region[exit].parent) && canRepeat(region[exit].step.move))
                return true;
            for (const Region::Walk &walk : layer.walks) {
                if (walk.move && sure.contains(walk.from) && !sure.contains(walk.to) && canRepeat(walk.move)
                    && !mayRunDry(walk.move, region[walk.from].step.state))
                    add(walk.to);
            }
        }
        return false;
    }

private:
    bool canRepeat(MoveId move)
    {
        return std::ranges::all_of(m_cone.readsOfFair(move, m_rest), [this](FactId fact) {
            return fact == Fact::location || fact == Fact::menus || !m_rest.mayChange(fact)
                   || canRestore(fact);
        });
    }

    /// Whether \a move involves a menu that closes by itself when its choices run out. Repeating such a move
    /// may leave different menus open.
    [[nodiscard]] bool mayRunDry(MoveId move, const State &from) const
    {
        const Rules &rules = m_cone.rules();
        const auto runsDry = [&](MenuId menu) { return rules.selfClosing.contains(menu); };
        return std::ranges::any_of(from.menus, runsDry, &State::OpenMenu::menu)
               || std::ranges::any_of(m_cone.rulesOf(move), runsDry, &Rule::openedMenu);
    }

    bool canRestore(FactId fact)
    {
        return m_mechanisms.try_emplace(fact, m_cone, m_rest, m_home, fact)
            .first->second.canBeResetFrom(m_sureLocations);
    }

    const ConeOfInfluence &m_cone;
    const RelaxedReachability &m_rest;
    const State &m_home;
    std::set<LocationId> m_sureLocations;
    std::map<FactId, Mechanism> m_mechanisms;
};

} // namespace

bool staysAtHand(const ConeOfInfluence &cone, const RelaxedReachability &rest, const Region &region,
                 const Region::Layer &layer, Region::SpotId exit)
{
    const State &home = region[region[exit].parent].step.state;
    const std::optional<LocationId> hub = WayHome(cone, rest, home).findHub();
    return hub && WayOut(cone, rest, home).leadsTo(*hub, region, layer, exit);
}

} // namespace latchkey::proving
