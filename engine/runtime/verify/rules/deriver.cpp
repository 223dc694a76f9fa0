#include "verify/rules/deriver.h"

#include "model/sortedset.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// Limits the sum of guards, rules, reads and steps of the walk to about what fits in half a gigabyte.
constexpr std::size_t sizeLimit = 3'000'000;

void tidy(Reads &reads)
{
    makeSet(reads.facts);
    makeSet(reads.expressions);
}

} // namespace

std::unique_ptr<const Rules> deriveRules(const Goal &goal, const Fairness &fairness, Chance chance)
{
    auto rules = std::make_unique<Rules>(Rules{.story = fairness.hits.story(),
                                               .goal = goal,
                                               .fairness = fairness,
                                               .patches = fairness.hits.patches(),
                                               .chance = chance});
    Deriver deriver(*rules);
    deriver.derive();
    if (deriver.isTooLarge())
        return nullptr;
    indexRules(*rules, deriver.remarks());
    return rules;
}

Deriver::Deriver(Rules &rules)
    : m_rules(rules)
    , m_story(rules.story)
    , m_patches(rules.patches)
    , m_probe(m_story.config.hero ? State::initial(m_story) : State())
{
    for (std::uint32_t kind = 0; kind <= Fact::unfair.value; ++kind)
        fact(static_cast<Fact::Kind>(kind));
    m_rules.guards.add({});
}

FactId Deriver::fact(Fact::Kind kind, std::uint32_t subject, std::uint32_t detail)
{
    const auto [entry, isNew] = m_facts.try_emplace({kind, subject, detail});
    if (isNew)
        entry->second = m_rules.facts.add(entry->first);
    return entry->second;
}

FactId Deriver::flagFact(Subject subject, Flag flag)
{
    return subject.made ? fact(Fact::Kind::Made, subject.made.value)
                        : fact(Fact::Kind::Flag, subject.thing.value, static_cast<std::uint32_t>(flag));
}

FactId Deriver::propertyFact(Subject subject, PropertyId property)
{
    return subject.made ? fact(Fact::Kind::MadeProperty, subject.made.value, property.value)
                        : fact(Fact::Kind::Property, subject.thing.value, property.value);
}

GuardId Deriver::under(GuardId parent, TestId test)
{
    spend();
    // Past the limit no branch is taken, which ends the walk.
    if (!parent || m_isTooLarge)
        return {};
    return m_rules.guards.add({.parent = parent, .test = test, .place = m_place});
}

/// Tests are interned: all calls with the same \a key share one Test.
GuardId Deriver::under(GuardId parent, const std::string &key, Test test)
{
    const auto [entry, isNew] = m_tests.try_emplace(key);
    if (isNew) {
        tidy(test.reads);
        entry->second = m_rules.tests.add(std::move(test));
    }
    return under(parent, entry->second);
}

GuardId Deriver::underOpaque(GuardId parent, Reads reads, bool steers)
{
    if (!parent || m_isTooLarge)
        return {};
    tidy(reads);
    spend(reads.facts.size() / 16);
    return under(parent, m_rules.tests.add({.steers = steers, .reads = std::move(reads)}));
}

GuardId Deriver::underFact(GuardId parent, FactId fact, bool wanted, Test::Kind kind)
{
    return under(parent, (wanted ? "+" : "-") + std::to_string(fact.value),
                 {.kind = kind, .wanted = wanted, .reads = {{fact}}});
}

GuardId Deriver::underFlag(GuardId parent, Subject subject, Flag flag, bool wanted)
{
    const FactId read = flagFact(subject, flag);
    return subject.made ? underOpaque(parent, {{read}}) : underFact(parent, read, wanted);
}

GuardId Deriver::underLocations(GuardId parent, const std::vector<LocationId> &locations)
{
    if (locations.size() == m_story.locations.size())
        return parent;
    std::vector<PatchId> patches;
    for (const LocationId location : locations)
        std::ranges::copy(m_patches.of(location), std::back_inserter(patches));
    return underPatches(parent, std::move(patches));
}

GuardId Deriver::underPatches(GuardId parent, std::vector<PatchId> patches)
{
    std::string key = "@";
    for (const PatchId patch : patches)
        key += std::to_string(patch.value) + ',';
    return under(parent, key,
                 {.kind = Test::Kind::At, .reads = {{Fact::location}}, .patches = std::move(patches)});
}

GuardId Deriver::underValue(GuardId parent, FactId fact, double value)
{
    return under(parent, std::to_string(fact.value) + '=' + std::to_string(value),
                 {.kind = Test::Kind::Equals, .reads = {{fact}}, .value = value});
}

GuardId Deriver::underMenu(MenuId menu)
{
    return under(Guard::root, "menu" + std::to_string(menu.value),
                 {.kind = Test::Kind::InMenu, .reads = {{Fact::menus}}, .menu = menu});
}

Reads Deriver::readSince(std::size_t firstGuard) const
{
    Reads reads;
    for (std::size_t at = firstGuard; at < m_rules.guards.size(); ++at)
        reads.add(m_rules.tests[m_rules.guards[GuardId::at(at)].test].reads);
    tidy(reads);
    return reads;
}

void Deriver::write(GuardId guard, FactId fact, std::optional<Value> value, Reads reads)
{
    if (!guard || m_isTooLarge)
        return;
    tidy(reads);
    spend(1 + reads.facts.size() / 16);
    m_rules.rules.add({.guard = guard,
                       .fact = fact,
                       .value = std::move(value),
                       .reads = std::move(reads),
                       .move = m_move,
                       .place = m_place,
                       .resumed = m_resumed,
                       .nextGuard = GuardId::at(m_rules.guards.size())});
}

void Deriver::writeFlag(GuardId guard, Subject subject, Flag flag, bool value)
{
    const FactId written = flagFact(subject, flag);
    if (subject.made)
        write(guard, written, {}, {{written}});
    else
        write(guard, written, Value::truth(value));
    // An action that adds or removes an item takes it from whichever hero has it.
    if (flag == Flag::Carried && subject.thing && m_heroes.size() > 1)
        write(guard, fact(Fact::Kind::Holder, subject.thing.value), factValueOf(ThingId{}));
}

FactId Deriver::untracked(Doubt::Cause cause, std::string_view name)
{
    for (const auto &[known, doubt] : m_rules.untracked) {
        if (doubt.place == m_place && doubt.name == name)
            return known;
    }
    const FactId added = fact(Fact::Kind::Untracked, static_cast<std::uint32_t>(m_rules.untracked.size()));
    m_rules.untracked[added] = {cause, m_place, std::string(name)};
    return added;
}

void Deriver::noteBeyondProof(Place place, std::string_view name, Doubt::Cause cause)
{
    if (!m_rules.beyondProof)
        m_rules.beyondProof = {cause, place, std::string(name)};
}

void Deriver::spend(std::size_t size)
{
    m_size += size;
    m_isTooLarge |= m_size > sizeLimit;
}

} // namespace latchkey::proving
