#include "verify/symbolic/layout.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// Facts of the same group share a slot. They are grouped if one cannot be transplanted without the other, or
/// if they change together, as a thing's flags do.
Fact groupOf(const Rules &rules, const Fact &fact)
{
    using enum Fact::Kind;
    const Fact instances{Made};
    const Fact order = rules.ordersInstances() ? instances : Fact{Order};
    switch (fact.kind) {
    case Flag:
    case Holder:
        return rules.ordered.contains({ThingId{fact.subject}}) ? order : Fact{Flag, fact.subject};
    case Property:
        if (fact.detail == latchkey::Property::z.value)
            return instances;
        return fact.detail == latchkey::Property::y.value
                   ? Fact{Property, fact.subject, latchkey::Property::x.value}
                   : fact;
    case Variable:
        return rules.story.variables[{fact.subject}].scope == latchkey::Variable::Scope::Local ? Fact{Clock}
                                                                                               : fact;
    case Time:
    case Pending:
    case Timer:
        return {Clock};
    case Order:
        return order;
    case Made:
    case MadeProperty:
    case Stacking:
        return instances;
    case Layers:
        return {Layers, fact.subject};
    default:
        return fact;
    }
}

bool isCompany(const Fact &fact)
{
    using enum Fact::Kind;
    return fact.kind == Hero || fact.kind == Leader || fact.kind == Home || fact.kind == Stand;
}

void merge(std::map<Fact, Slot> &groups, FactId one, FactId other)
{
    const auto groupWith = [&](FactId fact) {
        return std::ranges::find_if(
            groups, [fact](const auto &group) { return std::ranges::count(group.second.facts, fact) > 0; });
    };
    const auto kept = groupWith(one);
    const auto merged = groupWith(other);
    if (kept == merged || kept == groups.end() || merged == groups.end())
        return;
    std::vector<FactId> &facts = kept->second.facts;
    facts.insert(facts.end(), merged->second.facts.begin(), merged->second.facts.end());
    std::ranges::sort(facts);
    groups.erase(merged);
}

} // namespace

Layout::Layout(const ConeOfInfluence &cone)
{
    const Rules &rules = cone.rules();
    std::map<Fact, Slot> groups;
    for (const FactId id : rules.facts.ids()) {
        const Fact &fact = rules.facts[id];
        if (!cone.includes(id) || fact.isPosition() || id == Fact::luck || fact.kind == Fact::Kind::Returned
            || rules.dead.contains(id))
            continue;
        const Fact group =
            rules.timing.stopwatches.contains(id) ? Fact{Fact::Kind::Clock} : groupOf(rules, fact);
        (isCompany(fact) ? m_company : groups[group].facts).push_back(id);
    }
    // The classes of a keypad's entry depend on its secret and its locks, so all of them need one slot.
    for (const auto &[entry, keypad] : rules.keypads) {
        merge(groups, entry, keypad.secret);
        for (const TestId lock : keypad.locks)
            merge(groups, entry, rules.tests[lock].reads.facts.front());
    }
    for (auto &[group, slot] : groups) {
        const auto changes = [&](FactId fact) {
            return fact == Fact::clock || !rules.writers[fact].empty() || rules.setByOpening.contains(fact);
        };
        if (std::ranges::any_of(slot.facts, changes))
            m_slots.push_back(std::move(slot));
        else
            m_constants.insert(m_constants.end(), slot.facts.begin(), slot.facts.end());
    }
    for (const LocationId location : rules.story.locations.ids())
        m_slots.push_back({.location = location});
    orderSlots(rules, m_slots);
    sortMoves(cone);
    if (!m_independentMoves.empty() && (!m_sheets.empty() || !rules.writers[Fact::menus].empty())) {
        m_engagement = m_slots.size();
        m_slots.push_back({.isEngagement = true});
    }

    m_levels.resize(rules.facts.size());
    m_floors.resize(rules.story.locations.size());
    m_locations.resize(rules.story.locations.size());
    for (Level level = 0; level < m_slots.size(); ++level) {
        for (const FactId id : m_slots[level].facts) {
            m_levels[id] = level;
            const Fact &fact = rules.facts[id];
            const Thing *shape =
                fact.kind == Fact::Kind::Flag ? &rules.story.things[{fact.subject}] : nullptr;
            if (shape && (shape->kind == ThingKind::Floor || shape->kind == ThingKind::Obstacle))
                m_floors[shape->location].push_back(level);
        }
        if (m_slots[level].location)
            m_locations[m_slots[level].location] = level;
    }
}

void Layout::sortMoves(const ConeOfInfluence &cone)
{
    const Rules &rules = cone.rules();
    bool isSheetEverywhere = false;
    for (const RuleId id : rules.rules.ids()) {
        const Rule &rule = rules.rules[id];
        const bool isReached = rules.facts[rule.fact].kind == Fact::Kind::Reached;
        if (rule.move || rule.resumed) {
            isSheetEverywhere |= isReached;
            continue;
        }
        const std::span<const PatchId> patches = rules.sheetPatchesOf(rule);
        for (const PatchId patch : patches)
            m_sheets.insert(rules.patches[patch].location);
        // Rules that reset a `once` or close a menu have no effect while the player is not engaged.
        const bool resets = isReached && rule.guard == Guard::root && !rule.value;
        const bool isInMenu = rule.guard != Guard::root
                              && rules.tests[rules.guards[rule.guard].test].kind == Test::Kind::InMenu;
        isSheetEverywhere |= patches.empty() && !resets && !isInMenu;
    }

    const auto isPositional = [&](FactId fact) {
        return fact < Fact::chance || rules.facts[fact].isPosition() || isCompany(rules.facts[fact]);
    };
    const auto add = [&](MoveId move) {
        Reads reads{cone.readsOf(move)};
        for (const RuleId foul : rules.foulsOf(move))
            rules.addGuardReads(reads, rules.rules[foul].guard);
        const bool isIndependent = !isSheetEverywhere && std::ranges::none_of(reads.facts, isPositional)
                                   && std::ranges::none_of(cone.rulesOf(move), isPositional, &Rule::fact);
        (isIndependent ? m_independentMoves : m_portableMoves).push_back(move);
    };
    std::ranges::for_each(rules.movesAnywhere, add);
    for (const std::vector<MoveId> &moves : rules.movesOnCarried)
        std::ranges::for_each(moves, add);
}

} // namespace latchkey::proving
