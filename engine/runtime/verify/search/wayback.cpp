#include "verify/search/wayback.h"

#include "verify/search/mechanism.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// Looks for a hub: a patch that the player can reach from wherever play may lead, using only doors that
/// are certain to be open.
class HubFinder
{
public:
    HubFinder(const ConeOfInfluence &cone, const RelaxedReachability &rest, const State &home)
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
            m_hasForcedEvent |= rule.fact == Fact::ended
                                || (!rule.move
                                    && (rule.fact == Fact::location || rule.fact == Fact::lost
                                        || rule.fact == Fact::unfair || rule.openedMenu()));
        }
        for (const State::OpenMenu &open : home.menus)
            m_menus.insert(open.menu);
    }

    std::optional<PatchId> findHub()
    {
        if (m_hasForcedEvent || !std::ranges::all_of(m_menus, [this](MenuId menu) { return canLeave(menu); }))
            return std::nullopt;
        std::set<PatchId> visited{m_rules.patches.ofPlayer(m_home)};
        for (const Rule *rule : m_gotos)
            visited.insert(rule->destination());
        std::erase_if(visited, [this](PatchId patch) {
            return std::ranges::binary_search(m_rules.goal.locations, m_rules.patches[patch].location);
        });

        // Try the cheap test of doors first. It usually suffices, and the thorough one is expensive.
        const std::optional<PatchId> hub = hubOf(visited, false);
        return hub ? hub : hubOf(visited, true);
    }

private:
    // The mother-vertex algorithm on the reversed graph of doors: search from each patch that has not been
    // seen yet. If there is a hub, the last search starts in one.
    std::optional<PatchId> hubOf(const std::set<PatchId> &patches, bool thorough)
    {
        std::multimap<PatchId, PatchId> origins;
        for (const Rule *door : m_gotos) {
            const std::span<const PatchId> only = m_rules.originsOf(door->move);
            for (const PatchId from : only.empty() ? patches : std::set(only.begin(), only.end())) {
                if (patches.contains(from) && isSure(*door, from, thorough))
                    origins.emplace(door->destination(), from);
            }
        }
        const auto addOrigins = [&](PatchId first, std::set<PatchId> &seen) {
            for (std::vector<PatchId> open{first}; !open.empty();) {
                const PatchId next = open.back();
                open.pop_back();
                if (!seen.insert(next).second)
                    continue;
                for (auto [origin, end] = origins.equal_range(next); origin != end; ++origin)
                    open.push_back(origin->second);
            }
        };
        PatchId hub = m_rules.patches.ofPlayer(m_home);
        std::set<PatchId> seen;
        for (const PatchId patch : patches) {
            if (!seen.contains(patch))
                addOrigins(hub = patch, seen);
        }
        seen.clear();
        addOrigins(hub, seen);
        return seen == patches ? std::optional(hub) : std::nullopt;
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
            return choice.isAlwaysOffered() && closes(choice) && leadsNowhere(choice);
        };
        const auto wearsOut = [&](const Choice &choice) {
            return (choice.once || closes(choice)) && leadsNowhere(choice);
        };
        const std::vector<Choice> &choices = m_rules.story.menus[menu].choices;
        return std::ranges::any_of(choices, alwaysLeaves) || std::ranges::all_of(choices, wearsOut);
    }

    bool isSure(const Rule &door, PatchId from, bool thorough)
    {
        const Move &move = m_rules.moves[door.move];
        // The step into a zone comes before the door that the zone is.
        const int steps = move.way && &door != &m_rules.rules[move.rules.front()] ? 2 : 1;
        bool sure =
            !move.choice && !move.involvesCreated() && displacements(door.move) == steps && isSafe(door.move);
        m_rules.climb(door.guard, Guard::root,
                      [&](const Guard &guard) { sure = sure && alwaysHolds(guard.test, from, thorough); });
        return sure;
    }

    bool alwaysHolds(TestId id, PatchId patch, bool thorough)
    {
        const Test &test = m_rules.tests[id];
        if (test.kind == Test::Kind::At)
            return std::ranges::binary_search(test.patches, patch);
        if (test.kind == Test::Kind::Opaque)
            return false;
        if (std::ranges::none_of(test.reads.facts, [this](FactId fact) { return m_rest.mayChange(fact); }))
            return m_rules.holds(id, m_home);
        if (!thorough)
            return false;
        if (!m_mayFailAt.contains(id))
            m_mayFailAt[id] = whereItMayFail(id);
        return m_mayFailAt[id] && !m_mayFailAt[id]->contains(patch);
    }

    /// A data-flow analysis of the patches on which the test may be false. Falsity spreads from where it
    /// arises through every door that does not require the test. Returns nothing if the test may be false
    /// anywhere.
    [[nodiscard]] std::optional<std::set<PatchId>> whereItMayFail(TestId id) const
    {
        const Test &test = m_rules.tests[id];
        std::set<PatchId> failing;
        std::set<MoveId> falsifiers;
        if (!m_rules.holds(id, m_home))
            failing.insert(m_rules.patches.ofPlayer(m_home));
        for (const FactId fact : test.reads.facts) {
            for (const RuleId writer : m_rules.writers[fact]) {
                const Rule &rule = m_rules.rules[writer];
                const bool isExact = m_rules.facts[fact].kind == Fact::Kind::Variable
                                     || m_rules.facts[fact].kind == Fact::Kind::Property;
                const bool keepsIt =
                    rule.value && rule.mayEnable(id) && test.kind != Test::Kind::Arrives
                    && (test.kind != Test::Kind::Holds || (isExact && test.reads.facts.size() == 1));
                if (keepsIt || !m_rest.isLive(writer))
                    continue;
                const std::span<const PatchId> origins = m_rules.originsOf(rule.move);
                if (origins.empty())
                    return std::nullopt;
                failing.insert(origins.begin(), origins.end());
                falsifiers.insert(rule.move);
            }
        }
        for (std::size_t before = 0; std::exchange(before, failing.size()) != failing.size();) {
            for (const Rule *door : m_gotos) {
                const std::span<const PatchId> origins = m_rules.originsOf(door->move);
                const bool leadsOut = origins.empty() || std::ranges::any_of(origins, [&](PatchId it) {
                                          return failing.contains(it);
                                      });
                bool needsIt = false;
                m_rules.climb(door->guard, Guard::root,
                              [&](const Guard &guard) { needsIt |= guard.test == id; });
                if (falsifiers.contains(door->move) || (!needsIt && leadsOut))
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
    /// Something that cannot be avoided or undone may move the player, end the game or make it unfair.
    bool m_hasForcedEvent = false;
    std::map<TestId, std::optional<std::set<PatchId>>> m_mayFailAt;
};

/// Shows that the player can get from the hub to an exit and take it, by restoring every fact that the moves
/// on the way read.
class WayFromHub
{
public:
    WayFromHub(const ConeOfInfluence &cone, const RelaxedReachability &rest, const State &home)
        : m_cone(cone)
        , m_rest(rest)
        , m_home(home)
    {}

    bool leadsTo(PatchId hub, const Region &region, const Region::Layer &layer, Region::SpotId exit)
    {
        const Patches &patches = m_cone.rules().patches;
        std::set<Region::SpotId> sure;
        const auto add = [&](Region::SpotId spot) {
            sure.insert(spot);
            if (region[spot].step.state.menus.empty())
                m_surePatches.insert(patches.ofPlayer(region[spot].step.state));
        };
        for (const Region::SpotId member : layer.members) {
            const State &state = region[member].step.state;
            if (patches.ofPlayer(state) == hub && state.menus.empty())
                add(member);
        }
        for (std::size_t before = 0; std::exchange(before, sure.size()) != sure.size();) {
            if (sure.contains(region[exit].parent) && canRepeat(region[exit].step.move))
                return true;
            for (const Region::Walk &walk : layer.walks) {
                if (walk.move && sure.contains(walk.from) && !sure.contains(walk.to) && canRepeat(walk.move)
                    && !mayCloseByItself(walk.move, region[walk.from].step.state))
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
    [[nodiscard]] bool mayCloseByItself(MoveId move, const State &from) const
    {
        const Rules &rules = m_cone.rules();
        const auto closesByItself = [&](MenuId menu) { return rules.selfClosing.contains(menu); };
        return std::ranges::any_of(from.menus, closesByItself, &State::OpenMenu::menu)
               || std::ranges::any_of(m_cone.rulesOf(move), closesByItself, &Rule::openedMenu);
    }

    bool canRestore(FactId fact)
    {
        return m_mechanisms.try_emplace(fact, m_cone, m_rest, m_home, fact)
            .first->second.canBeResetFrom(m_surePatches);
    }

    const ConeOfInfluence &m_cone;
    const RelaxedReachability &m_rest;
    const State &m_home;
    std::set<PatchId> m_surePatches;
    std::map<FactId, Mechanism> m_mechanisms;
};

} // namespace

bool staysReachable(const ConeOfInfluence &cone, const RelaxedReachability &rest, const Region &region,
                    const Region::Layer &layer, Region::SpotId exit)
{
    const State &home = region[region[exit].parent].step.state;
    const std::optional<PatchId> hub = HubFinder(cone, rest, home).findHub();
    return hub && WayFromHub(cone, rest, home).leadsTo(*hub, region, layer, exit);
}

} // namespace latchkey::proving
