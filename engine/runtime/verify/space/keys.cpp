#include "verify/space/keys.h"

#include "play/interpreter/layers.h"
#include "play/world.h"
#include "verify/space/clock.h"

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
    if (const Collection *collection = value.collection()) {
        put(collection->isDictionary() ? 1 : 0, bytes);
        for (const std::uint32_t side : collection->extent())
            put(side, bytes);
        for (const std::string &key : collection->keys())
            putValue(key, bytes);
        for (const Value &cell : collection->cells())
            putValue(cell, bytes);
    } else if (value.isText()) {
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
    if (changed == state.properties.end())
        return;
    // All restacked things get the same `z` here. putStacking() encodes their order.
    constexpr double farthest = interpreter::beyondAllWritten;
    putValue(property == Property::z ? Value(std::clamp(changed->second.toNumber(), -farthest, farthest))
                                     : changed->second,
             bytes);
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
        if (rules.isOrdered(state, item))
            put(item.value + 1, bytes);
    };
    std::ranges::for_each(state.inventory, putItem);
    std::ranges::for_each(state.stowed, putItem, &State::Stowed::item);
    put(0, bytes);
}

void putStacking(const ConeOfInfluence &cone, const State &state, std::string &bytes)
{
    const World world(cone.rules().story, state);
    std::vector<std::pair<double, ThingId>> order;
    for (const auto &[key, z] : state.properties) {
        if (key.second != Property::z || std::abs(z.toNumber()) < interpreter::beyondAllWritten)
            continue;
        const Fact wanted =
            world.story().things.contains(key.first)
                ? Fact{Fact::Kind::Property, key.first.value, Property::z.value}
                : Fact{Fact::Kind::MadeProperty, world.prototype(key.first).value, Property::z.value};
        if (std::ranges::any_of(cone.values(),
                                [&](FactId fact) { return cone.rules().facts[fact] == wanted; }))
            order.emplace_back(z.toNumber(), key.first);
    }
    std::ranges::sort(order);
    for (const auto &[z, thing] : order)
        put(thing.value + 1, bytes);
    put(0, bytes);
}

void putLayers(const World &world, const Fact &fact, std::string &bytes)
{
    const LocationId location{fact.subject};
    for (std::size_t layer = 0; layer < world.story().locations[location].layers.size(); ++layer) {
        const LayerLook look = world.layerLook(location, layer);
        putValue(fact.detail == 0 ? Value::truth(look.visible) : look.opacity, bytes);
    }
}

void putClass(const Rules &rules, FactId fact, const State &state, std::string &bytes)
{
    const ValueClasses *classes = rules.classesOf(fact, state);
    const Value value = fact == Fact::time ? tidySeconds(state.time) : rules.valueOf(fact, state);
    putValue(classes ? classes->representative(value) : value, bytes);
    if (const auto stopwatch = rules.timing.stopwatches.find(fact);
        stopwatch != rules.timing.stopwatches.end())
        putValue(tidySeconds(std::min(state.time - value.toNumber(), stopwatch->second + 1)), bytes);
}

void setBit(const ConeOfInfluence &cone, std::size_t at, const State &state, std::string &bits)
{
    const ConeOfInfluence::Bit &bit = cone.flags()[at];
    const unsigned mask = 1U << (at % 8);
    const auto byte = static_cast<unsigned char>(bits[at / 8]);
    bits[at / 8] = static_cast<char>(state.flags[bit.thing].has(bit.flag) ? byte | mask : byte & ~mask);
}

/// The cone's id comes last, where it has a fixed place in the keys of all cones.
Key keyWith(const ConeOfInfluence &cone, std::string bits, const State &state)
{
    Key key{std::move(bits)};
    for (const FactId fact : cone.values())
        encode(cone, fact, state, key.bytes);
    key.positionAt = key.bytes.size();
    encodePosition(cone, state, key.bytes);
    const auto id = std::bit_cast<std::array<char, sizeof(std::uint32_t)>>(cone.id());
    key.bytes.append(id.data(), id.size());
    return key;
}

} // namespace

Key keyOf(const ConeOfInfluence &cone, const State &state)
{
    std::string bits((cone.flags().size() + 7) / 8, '\0');
    for (std::size_t at = 0; at < cone.flags().size(); ++at)
        setBit(cone, at, state, bits);
    return keyWith(cone, std::move(bits), state);
}

Key keyOf(const ConeOfInfluence &cone, const Transition &step, const Key &before)
{
    if (cone.doubt())
        return keyOf(cone, step.state);
    const std::vector<ConeOfInfluence::Bit> &flags = cone.flags();
    std::string bits = before.bytes.substr(0, (flags.size() + 7) / 8);
    for (const MoveId owner : {step.move, MoveId{}}) {
        for (const Rule &rule : cone.rulesOf(owner)) {
            const auto flag = std::ranges::lower_bound(flags, rule.fact, {}, &ConeOfInfluence::Bit::fact);
            if (flag != flags.end() && flag->fact == rule.fact)
                setBit(cone, flag - flags.begin(), step.state, bits);
        }
    }
    return keyWith(cone, std::move(bits), step.state);
}

void encodePosition(const ConeOfInfluence &cone, const State &state, std::string &bytes)
{
    put(state.ended ? 2 + std::uint64_t{state.ending.value} : 0, bytes);
    for (const FactId fact : cone.positions())
        encode(cone, fact, state, bytes);
}

bool differs(const ConeOfInfluence &cone, FactId fact, const State &one, const State &other)
{
    std::string ones;
    std::string others;
    encode(cone, fact, one, ones);
    encode(cone, fact, other, others);
    return ones != others;
}

void encode(const ConeOfInfluence &cone, FactId id, const State &state, std::string &bytes)
{
    const Rules &rules = cone.rules();
    using enum Fact::Kind;
    const Fact &fact = rules.facts[id];
    switch (fact.kind) {
    case Won:
    case Ended:
    case Lost:
    case Unfair:
    case Runaway:
    case Beyond:
    case Luck:
    case Pending:
    case Timer:
    case Returned:
    case Untracked:
        break;
    case Location:
        if (const ThingId hero = World(rules.story, state).hero())
            putStand(rules, state, hero, bytes);
        else
            put(state.location.value, bytes);
        break;
    case Stand:
    case Escort:
        if (World(rules.story, state).hero().value == fact.subject)
            put(0, bytes);
        else
            putStand(rules, state, {fact.subject}, bytes += '\1');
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
    case Clock: {
        const std::vector<double> setting = settingOfClock(cone, state);
        put(setting.size(), bytes);
        for (const double number : setting)
            putValue(number, bytes);
        break;
    }
    case Property:
        if (rules.valueClasses.contains(id))
            putClass(rules, id, state, bytes);
        else
            putProperty(state, {fact.subject}, {fact.detail}, bytes);
        break;
    case Time:
    case Flag:
    case Variable:
    case Group:
    case Hero:
    case Leader:
    case Holder:
    case Carrier:
    case Home:
    case Destination:
    case Follows:
    case Chosen:
        putClass(rules, id, state, bytes);
        break;
    case Layers:
        putLayers({rules.story, state}, fact, bytes);
        break;
    case Stacking:
        putStacking(cone, state, bytes);
        break;
    case Reached:
        put(state.reachedLastTurn.contains({fact.subject}) ? 1 : 0, bytes);
        break;
    case Order:
        putOrder(rules, state, bytes);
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
        putInstances(rules.story, fact, state, bytes);
        break;
    }
}

} // namespace latchkey::proving
