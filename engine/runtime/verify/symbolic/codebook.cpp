#include "verify/symbolic/codebook.h"

#include "verify/space/footprint.h"
#include "verify/space/keys.h"
#include "verify/symbolic/transplant.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

constexpr std::size_t mostCodes = 100'000;
/// Each new code of a counter costs a pass over all the others.
constexpr std::uint32_t mostGenerations = 1500;

/// Whether a menu or a wait refers to a created instance. That ties two slots together.
bool bindsInstances(const Story &story, const Slot &slot, const State &state)
{
    const auto isCreated = [&](ThingId thing) { return thing && !story.things.contains(thing); };
    const auto binds = [&](const State::Pending &pending) {
        const auto picksOne = [&](const auto &pick) { return std::ranges::any_of(pick.second, isCreated); };
        return isCreated(pending.bindings.self) || isCreated(pending.bindings.used)
               || std::ranges::any_of(pending.bindings.picks, picksOne);
    };
    if (slot.location)
        return std::ranges::any_of(state.menus, isCreated, &State::OpenMenu::self);
    return slot.facts.front() == Fact::clock && std::ranges::any_of(state.pending, binds);
}

} // namespace

Codebook::Codebook(const ConeOfInfluence &cone, const Layout &layout, const State &example)
    : m_cone(cone)
    , m_layout(layout)
    , m_constants(constantsOf(example))
    , m_pages(layout.slots().size())
    , m_loaded(example)
{
    m_loaded.pending.clear();
    m_loaded.sounds.clear();
    for (Level level = 0; level < m_pages.size(); ++level)
        m_pages[level].entries.resize(
            layout.slots()[level].location ? 1 : (layout.slots()[level].isEngagement ? 2 : 0));
}

bool Codebook::fits(const State &state) const
{
    return constantsOf(state) == m_constants;
}

std::string Codebook::constantsOf(const State &state) const
{
    std::string bytes;
    for (const FactId fact : m_layout.constants())
        encode(m_cone, fact, state, bytes);
    return bytes;
}

void Codebook::encodeSlot(const Slot &slot, const State &state, std::string &bytes) const
{
    if (slot.location)
        encodePosition(m_cone, state, bytes);
    for (const FactId fact : slot.location ? m_layout.company() : slot.facts)
        encode(m_cone, fact, state, bytes);
}

Code Codebook::codeOf(Level level, const State &state, std::optional<Code> before)
{
    const Rules &rules = m_cone.rules();
    const Slot &slot = m_layout.slots()[level];
    if (slot.isEngagement)
        return m_layout.isEngaged(state) ? 1 : 0;
    if (slot.location && slot.location != state.location)
        return 0;
    const bool isWon = slot.location && rules.goal.isMet(rules.story, state);
    std::string bytes;
    if (!isWon)
        encodeSlot(slot, state, bytes);
    Page &page = m_pages[level];
    if (const auto known = page.codes.find(bytes); known != page.codes.end())
        return known->second;

    const auto code = static_cast<Code>(page.entries.size());
    if (!m_lastWitness || *m_lastWitness != state) {
        m_lastWitness = std::make_shared<const State>(state);
        m_bytes += sizeof(State) + bytesOf(state);
    }
    m_bytes += bytes.size() + bytesPerEntry;
    page.codes.emplace(std::move(bytes), code);
    page.entries.push_back({m_lastWitness, before ? page.entries[*before].generation + 1 : 0, isWon});
    if (slot.location && !isWon && !state.ended)
        m_positions.push_back({level, code});
    m_hasGivenUp |= code > mostCodes || page.entries.back().generation > mostGenerations
                    || bindsInstances(rules.story, slot, state);
    return code;
}

Codes Codebook::codesOf(const State &state)
{
    Codes codes;
    for (Level level = 0; level < m_pages.size(); ++level)
        codes.push_back(codeOf(level, state));
    return codes;
}

void Codebook::load(Level level, Code code)
{
    const Slot &slot = m_layout.slots()[level];
    if (slot.isEngagement || (slot.location && code == 0))
        return;
    if (slot.location && m_loadedLocation != level) {
        m_loadedLocation = level;
        m_pages[level].loaded.reset();
    }
    if (std::exchange(m_pages[level].loaded, code) == code)
        return;
    if (slot.location)
        transplantPosition(m_cone.rules().story, witnessOf(level, code), m_loaded);
    for (const FactId fact : slot.facts)
        transplant(m_cone.rules(), fact, witnessOf(level, code), m_loaded);
}

} // namespace latchkey::proving
