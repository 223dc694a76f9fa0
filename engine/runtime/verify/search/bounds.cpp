#include "verify/search/bounds.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// Enough for every entry of a keypad with four digits.
constexpr std::size_t mostValues = 12'000;
constexpr std::size_t suspiciouslyManyValues = 200;
constexpr std::ptrdiff_t mostNewInstances = 64;
constexpr std::ptrdiff_t suspiciouslyManyInstances = 5;

} // namespace

Bounds::Bounds(const Rules &rules, const State &start)
    : m_rules(rules)
    , m_createdAtStart(start.created)
{}

std::optional<Doubt> Bounds::admit(const ConeOfInfluence &cone, const State &state)
{
    using enum Fact::Kind;
    for (const FactId fact : cone.values()) {
        const Fact::Kind kind = m_rules.facts[fact].kind;
        const bool isValue =
            kind == Variable || kind == Property || kind == MadeProperty || kind == Clock || kind == Time;
        if ((isValue && !admitValue(cone, state, fact)) || (kind == Made && !admitInstances(state, fact)))
            return blame(fact);
    }
    return std::nullopt;
}

bool Bounds::admitValue(const ConeOfInfluence &cone, const State &state, FactId fact)
{
    std::string bytes;
    encode(cone, fact, state, bytes);
    const std::size_t value = std::hash<std::string>()(bytes);
    std::unordered_set<std::size_t> &seen = m_values[fact];
    if (seen.size() < mostValues)
        seen.insert(value);
    return seen.contains(value);
}

bool Bounds::admitInstances(const State &state, FactId fact)
{
    const auto instancesIn = [&](const std::vector<State::Created> &rows) {
        return std::ranges::count(rows, PrototypeId{m_rules.facts[fact].subject}, &State::Created::prototype);
    };
    const std::ptrdiff_t made = instancesIn(state.created) - instancesIn(m_createdAtStart);
    if (made > suspiciouslyManyInstances)
        m_crowded = fact;
    return made <= mostNewInstances;
}

std::optional<Doubt> Bounds::suspect() const
{
    if (m_crowded)
        return blame(*m_crowded);
    const auto most =
        std::ranges::max_element(m_values, {}, [](const auto &seen) { return seen.second.size(); });
    if (most != m_values.end() && most->second.size() > suspiciouslyManyValues)
        return blame(most->first);
    return std::nullopt;
}

Doubt Bounds::blame(FactId id) const
{
    const Fact &fact = m_rules.facts[id];
    const Story &story = m_rules.story;
    if (fact.isVolatile())
        return {Doubt::Cause::Clock, m_rules.placeOfRead(id)};
    Doubt doubt{Doubt::Cause::Counter};
    if (fact.kind == Fact::Kind::Made)
        doubt = {.cause = Doubt::Cause::Instances, .name = story.prototypes[{fact.subject}].model.id};
    else if (fact.kind == Fact::Kind::Variable)
        doubt.name = story.variables[{fact.subject}].id;
    else
        doubt.name = story.properties[{fact.detail}].id;

    const std::vector<RuleId> &writers = m_rules.writers[id];
    const auto grower = std::ranges::find_if(writers, [&](RuleId writer) {
        const Rule &rule = m_rules.rules[writer];
        return fact.kind == Fact::Kind::Made ? rule.creates : !rule.value;
    });
    if (grower != writers.end())
        doubt.place = m_rules.rules[*grower].place;
    return doubt;
}

} // namespace latchkey::proving
