#include "verify/symbolic/layout.h"

#include <algorithm>
#include <numeric>

// The game's start lies at the bottom, which saturation finishes first, and each location lies below the
// slots that are first changed there. Within a location, the slots of one puzzle stay together.

namespace latchkey::proving {

namespace {

/// Numbers the locations depth first from the start, with side branches before longer ones. Few doors then
/// lead across any cut of the order.
Table<std::size_t, Location> rankLocations(const Rules &rules)
{
    const Story &story = rules.story;
    Table<std::vector<LocationId>, Location> doors;
    doors.resize(story.locations.size());
    for (const RuleId id : rules.writers[Fact::location]) {
        const Rule &rule = rules.rules[id];
        const LocationId from = rule.move ? rules.moves[rule.move].location : LocationId{};
        if (from)
            doors[from].push_back(rules.patches[rule.destination()].location);
    }

    // A spanning tree, breadth first. What no door of a location leads to hangs on the start.
    Table<std::vector<LocationId>, Location> branches;
    branches.resize(story.locations.size());
    std::vector<LocationId> reached{story.config.start};
    std::set<LocationId> seen{story.config.start};
    const auto attach = [&](LocationId parent, LocationId child) {
        if (seen.insert(child).second)
            branches[parent].push_back(reached.emplace_back(child));
    };
    LocationId stray{0};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const LocationId to : doors[reached[next]])
            attach(reached[next], to);
        for (; next + 1 == reached.size() && story.locations.contains(stray); ++stray.value)
            attach(story.config.start, stray);
    }

    Table<std::size_t, Location> sizes;
    sizes.resize(story.locations.size());
    for (const LocationId location : reached | std::views::reverse) {
        for (const LocationId branch : branches[location])
            sizes[location] += sizes[branch] + 1;
    }
    Table<std::size_t, Location> ranks;
    ranks.resize(story.locations.size());
    for (const LocationId location : reached) {
        std::ranges::sort(branches[location], {}, [&](LocationId it) { return std::pair(sizes[it], it); });
        std::size_t rank = ranks[location] + 1;
        for (const LocationId branch : branches[location])
            ranks[branch] = std::exchange(rank, rank + sizes[branch] + 1);
    }
    return ranks;
}

class Ordering
{
public:
    Ordering(const Rules &rules, const std::vector<Slot> &slots)
        : m_rules(rules)
        , m_slots(slots)
        , m_locationRanks(rankLocations(rules))
        , m_homes(slots.size(), std::numeric_limits<std::size_t>::max())
        , m_firstWriters(slots.size())
        , m_parents(slots.size())
    {
        m_slotOf.resize(rules.facts.size());
        std::iota(m_parents.begin(), m_parents.end(), 0);
        for (std::size_t slot = 0; slot < slots.size(); ++slot)
            settle(slot);
        for (const Move &move : rules.moves)
            join(move.rules);
        for (const RuleId rule : rules.background)
            join({&rule, 1});
    }

    /// Ascending from the top.
    [[nodiscard]] auto placeOf(std::size_t slot)
    {
        // A flag that many commands may set for good usually ends the puzzle, and then the rest need not be
        // read.
        const bool endsPuzzle = std::ranges::any_of(m_slots[slot].facts, [this](FactId fact) {
            return m_rules.oneWay.contains(fact) && m_rules.writers[fact].size() > 2;
        });
        // A slot with very many codes is copied by every change below it, so nothing should lie there.
        const bool isWide = std::ranges::any_of(
            m_slots[slot].facts, [this](FactId fact) { return m_rules.keypads.contains(fact); });
        return std::array<std::size_t, 6>{
            isWide ? 1U : 0U, ~m_homes[slot],       m_slots[slot].location ? 1U : 0U,
            ~rootOf(slot),    endsPuzzle ? 0U : 1U, m_firstWriters[slot].value};
    }

private:
    void settle(std::size_t slot)
    {
        if (m_slots[slot].location)
            m_homes[slot] = m_locationRanks[m_slots[slot].location];
        for (const FactId fact : m_slots[slot].facts) {
            m_slotOf[fact] = slot;
            for (const RuleId writer : m_rules.writers[fact]) {
                m_firstWriters[slot] = std::min(m_firstWriters[slot], writer);
                if (const LocationId location = locationOf(m_rules.rules[writer]))
                    m_homes[slot] = std::min(m_homes[slot], m_locationRanks[location]);
            }
        }
        if (m_homes[slot] >= m_locationRanks.size())
            m_homes[slot] = 0;
    }

    [[nodiscard]] LocationId locationOf(const Rule &rule) const
    {
        if (!rule.move) {
            const std::span<const PatchId> patches = m_rules.sheetPatchesOf(rule);
            return patches.empty() ? LocationId{} : m_rules.patches[patches.front()].location;
        }
        const Move &move = m_rules.moves[rule.move];
        if (move.location || !move.target.thing)
            return move.location;
        const Thing &target = m_rules.story.things[move.target.thing];
        return target.walker ? target.walker->start : target.location;
    }

    /// Union-find. What these rules write, and the reversible facts that they read, belong to one puzzle.
    void join(std::span<const RuleId> rules)
    {
        std::vector<FactId> facts;
        const auto addReads = [&](const Reads &reads) {
            std::ranges::copy_if(reads.facts, std::back_inserter(facts),
                                 [this](FactId fact) { return !m_rules.oneWay.contains(fact); });
        };
        for (const RuleId id : rules) {
            const Rule &rule = m_rules.rules[id];
            if (!m_slotOf[rule.fact])
                continue;
            facts.push_back(rule.fact);
            addReads(rule.reads);
            m_rules.climb(rule.guard, Guard::root,
                          [&](const Guard &guard) { addReads(m_rules.tests[guard.test].reads); });
        }
        std::map<std::size_t, std::size_t> firstAt;
        for (const FactId fact : facts) {
            if (const std::optional<std::size_t> slot = m_slotOf[fact])
                m_parents[rootOf(*slot)] = rootOf(firstAt.try_emplace(m_homes[*slot], *slot).first->second);
        }
    }

    std::size_t rootOf(std::size_t slot)
    {
        while (m_parents[slot] != slot)
            slot = m_parents[slot] = m_parents[m_parents[slot]];
        return slot;
    }

    const Rules &m_rules;
    const std::vector<Slot> &m_slots;
    Table<std::size_t, Location> m_locationRanks;
    Table<std::optional<std::size_t>, Fact> m_slotOf;
    std::vector<std::size_t> m_homes; ///< The rank of each slot's location.
    std::vector<RuleId> m_firstWriters;
    std::vector<std::size_t> m_parents;
};

} // namespace

void orderSlots(const Rules &rules, std::vector<Slot> &slots)
{
    Ordering ordering(rules, slots);
    std::multimap<std::array<std::size_t, 6>, std::size_t> places;
    for (std::size_t slot = 0; slot < slots.size(); ++slot)
        places.emplace(ordering.placeOf(slot), slot);
    std::vector<Slot> unsorted = std::exchange(slots, {});
    for (const auto &[place, slot] : places)
        slots.push_back(std::move(unsorted[slot]));
}

} // namespace latchkey::proving
