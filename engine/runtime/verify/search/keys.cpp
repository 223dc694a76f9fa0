#include "verify/search/coneofinfluence.h"

#include "play/world.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace latchkey::proving {

namespace {

void put(std::uint64_t number, std::string &bytes)
{
    for (; number >= 0x80; number >>= 7U)
        bytes += static_cast<char>(number | 0x80U);
    bytes += static_cast<char>(number);
}

void putValue(const Value &value, std::string &bytes)
{
    if (value.isText()) {
        const std::string text = value.toText();
        put(2 * text.size() + 2, bytes);
        bytes += text;
    } else if (const double number = value.toNumber();
               !std::signbit(number) && number < 1e9 && number == std::floor(number)) {
        put(2 * static_cast<std::uint64_t>(number) + 1, bytes);
    } else {
        put(0, bytes);
        put(std::bit_cast<std::uint64_t>(number), bytes);
    }
}

void putProperty(const State &state, ThingId thing, PropertyId property, std::string &bytes)
{
    const auto changed = state.properties.find({thing, property});
    put(changed != state.properties.end() ? 1 : 0, bytes);
    if (changed != state.properties.end())
        putValue(changed->second, bytes);
}

void putInstances(const Story &story, const Fact &fact, const State &state, std::string &bytes)
{
    for (std::size_t row = 0; row < state.created.size(); ++row) {
        if (state.created[row].prototype.value != fact.subject)
            continue;
        const ThingId thing = ThingId::at(story.things.size() + row);
        put(row + 1, bytes);
        if (fact.kind == Fact::Kind::MadeProperty) {
            putProperty(state, thing, {fact.detail}, bytes);
        } else {
            put(state.flags[thing].bits(), bytes);
            put(World(story, state).holderOf(thing).value + 1, bytes);
            put(state.flags[thing].has(Flag::Taken) ? 0 : state.created[row].location.value, bytes);
        }
    }
    put(0, bytes);
}

void putStand(const Rules &rules, const State &state, ThingId walker, std::string &bytes)
{
    const bool isAstray = rules.patches.isAstray(state, walker);
    put(2 * std::uint64_t{rules.patches.ofWalker(state, walker).value} + (isAstray ? 1 : 0), bytes);
    if (isAstray) {
        putProperty(state, walker, Property::x, bytes);
        putProperty(state, walker, Property::y, bytes);
    }
}

void putOrder(const Rules &rules, const State &state, std::string &bytes)
{
    const auto putItem = [&](ThingId item) {
        const bool isPlaced = rules.story.things.contains(item);
        if (rules.ordered.contains(isPlaced ? Subject{item}
                                            : Subject{.made = World(rules.story, state).prototype(item)}))
            put(item.value + 1, bytes);
    };
    std::ranges::for_each(state.inventory, putItem);
    std::ranges::for_each(state.stowed, putItem, &State::Stowed::item);
    put(0, bytes);
}

// This encoding may merge different states. That is sound because a search that depends on the clock is only
// used to find wins, never to rule them out.
void putClock(const State &state, std::string &bytes)
{
    const auto putDue = [&](MarkId mark, double due) {
        put(mark.value + 1, bytes);
        putValue(std::round(std::max(due - state.time, 0.0) * 1000), bytes);
    };
    put(state.destination.value + 1, bytes);
    for (const State::Pending &pending : state.pending)
        putDue(pending.mark, pending.due);
    for (const auto &[mark, timer] : state.timers)
        putDue(mark, timer.lastFired + timer.interval);
    put(0, bytes);
}

} // namespace

Key ConeOfInfluence::keyOf(const State &state) const
{
    Key key;
    put(m_id, key.bytes);
    unsigned pending = 1;
    for (const Bit &bit : m_flags) {
        pending = (pending << 1U) | (state.flags[bit.thing].has(bit.flag) ? 1U : 0U);
        if (pending > 0xFF)
            key.bytes += static_cast<char>(std::exchange(pending, 1));
    }
    key.bytes += static_cast<char>(pending);
    for (const FactId fact : m_values)
        encode(fact, state, key.bytes);
    encodePosition(state, key);
    return key;
}

Key ConeOfInfluence::keyOf(const Transition &step, const Key &before) const
{
    if (!m_backgroundOnlyMoves || !onlyMoves(step.move))
        return keyOf(step.state);
    Key key{std::string(before.situation())};
    encodePosition(step.state, key);
    return key;
}

void ConeOfInfluence::encodePosition(const State &state, Key &key) const
{
    key.positionAt = key.bytes.size();
    put(state.ended ? 2 + std::uint64_t{state.ending.value} : 0, key.bytes);
    for (const FactId fact : m_positions)
        encode(fact, state, key.bytes);
}

bool ConeOfInfluence::differs(FactId fact, const State &one, const State &other) const
{
    std::string ones;
    std::string others;
    encode(fact, one, ones);
    encode(fact, other, others);
    return ones != others;
}

void ConeOfInfluence::encode(FactId id, const State &state, std::string &bytes) const
{
    using enum Fact::Kind;
    const Fact &fact = m_rules.facts[id];
    switch (fact.kind) {
    case Won:
    case Ended:
    case Lost:
    case Unfair:
    case Runaway:
    case Beyond:
    case Pending:
        break;
    case Location:
        if (const ThingId hero = World(m_rules.story, state).hero())
            putStand(m_rules, state, hero, bytes);
        else
            put(state.location.value, bytes);
        break;
    case Stand:
    case Escort:
        if (World(m_rules.story, state).hero().value == fact.subject)
            put(0, bytes);
        else
            putStand(m_rules, state, {fact.subject}, bytes += '\1');
        break;
    case Menus:
        put(state.menus.size(), bytes);
        for (const State::OpenMenu &open : state.menus) {
            put(open.menu.value, bytes);
            put(open.self.value + 1, bytes);
        }
        break;
    case Chance:
        put(state.random, bytes);
        break;
    case Clock:
        putClock(state, bytes);
        break;
    case Time:
        putValue(state.time, bytes);
        break;
    case Property:
        putProperty(state, {fact.subject}, {fact.detail}, bytes);
        break;
    case Flag:
    case Variable:
    case Group:
    case Hero:
    case Leader:
    case Holder:
    case Home:
    case Chosen: {
        const Value value = m_rules.valueOf(id, state);
        const auto classes = m_rules.valueClasses.find(id);
        putValue(classes == m_rules.valueClasses.end() ? value : classes->second.representative(value),
                 bytes);
        break;
    }
    case Reached:
        put(state.reachedLastTurn.contains({fact.subject}) ? 1 : 0, bytes);
        break;
    case Order:
        putOrder(m_rules, state, bytes);
        break;
    case Backgrounds:
        for (const auto &[key, file] : state.scenery) {
            if (key.second != Scenery::Background)
                continue;
            put(key.first.value + 1, bytes);
            putValue(file, bytes);
        }
        put(0, bytes);
        break;
    case Made:
    case MadeProperty:
        putInstances(m_rules.story, fact, state, bytes);
        break;
    }
}

} // namespace latchkey::proving
