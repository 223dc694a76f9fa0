#include "play/interpreter.h"

#include "model/overloaded.h"
#include "play/area.h"

#include <algorithm>
#include <cmath>

namespace latchkey {

namespace {

/// The prototypes whose picks \a tested narrows.
std::array<PrototypeId, 2> pickedBy(const Condition &tested)
{
    using namespace condition;
    using Pair = std::array<PrototypeId, 2>;
    return std::visit(
        Overloaded{
            [](const Pick &test) { return Pair{test.prototype}; },
            [](const PickOne &test) { return Pair{test.prototype}; },
            [](const HasFlag &test) { return Pair{test.thing.prototype}; },
            [&](const Covers &test) { return tested.negated ? Pair{} : Pair{test.thing.prototype}; },
            [&](const Overlaps &test) {
                return Pair{test.thing.prototype, tested.negated ? PrototypeId{} : test.other.prototype};
            },
            [](const auto &) { return Pair{}; },
        },
        tested.test);
}

std::vector<ThingId> withoutRepeats(std::vector<ThingId> things)
{
    std::ranges::sort(things);
    things.erase(std::ranges::unique(things).begin(), things.end());
    return things;
}

} // namespace

// Every condition is tested, each from the same picks, and what they pick is united.
bool Interpreter::anyHolds(const BlockRun &run)
{
    const Bindings before = m_scope.bindings;
    Picks united;
    bool held = false;
    for (const Condition &condition : run.block.conditions) {
        m_scope.bindings = before;
        const bool passes = holds(condition, &run);
        held |= passes;
        for (const PrototypeId prototype :
             pickedBy(condition) | std::views::filter(&PrototypeId::operator bool)) {
            std::vector<ThingId> &picked = united[prototype];
            if (passes)
                std::ranges::copy(m_scope.all(ThingRef::picked(prototype)), std::back_inserter(picked));
        }
    }
    m_scope.bindings = before;
    for (auto &[prototype, picked] : united)
        m_scope.bindings.picks[prototype] = withoutRepeats(std::move(picked));
    return held;
}

/// Keeps those of \a things that pass, and tells whether any does.
bool Interpreter::narrow(const ThingRef &things, const std::function<bool(ThingId)> &test)
{
    if (things.kind != ThingRef::Kind::Picked) {
        const ThingId thing = m_scope.one(things);
        return thing && test(thing);
    }
    std::vector<ThingId> kept = m_scope.all(things);
    spend(kept.size());
    const Rebind position(m_scope.position, std::size_t{0});
    std::erase_if(kept, [&](ThingId thing) {
        m_scope.bindings.picks[things.prototype] = {thing};
        const bool passes = test(thing);
        ++m_scope.position;
        return !passes;
    });
    return !(m_scope.bindings.picks[things.prototype] = std::move(kept)).empty();
}

void Interpreter::pick(const ThingRef &things, std::vector<ThingId> picked)
{
    if (things.prototype)
        m_scope.bindings.picks[things.prototype] = std::move(picked);
}

bool Interpreter::holds(const condition::Pick &pick, bool negated)
{
    const ThingRef things = ThingRef::picked(pick.prototype);
    if (pick.includesNew && !m_scope.bindings.picks.contains(pick.prototype)) {
        const Rebind settled(m_scope.arriving, {});
        this->pick(things, m_scope.present(pick.prototype));
    }
    return narrow(things, [&](ThingId) { return m_evaluator.evaluate(pick.test).isTrue() != negated; });
}

bool Interpreter::holds(const condition::PickOne &one)
{
    using enum condition::PickOne::By;
    const ThingRef things = ThingRef::picked(one.prototype);
    const std::vector<ThingId> all =
        one.by == Position ? m_scope.all(things) : sorted(one.prototype, one.key, one.by == Highest);
    const double position = one.by == Position ? m_evaluator.number(one.key) : 0;
    const bool found = position >= 0 && position < static_cast<double>(all.size());
    pick(things, found ? std::vector{all[static_cast<std::size_t>(position)]} : std::vector<ThingId>());
    return found;
}

bool Interpreter::holds(const condition::Overlaps &test, bool negated)
{
    std::set<ThingId> things;
    std::vector<ThingId> others;
    for (const auto &[thing, other] : touching(test.thing, test.other)) {
        things.insert(thing);
        others.push_back(other);
    }
    const bool held = narrow(test.thing, [&](ThingId thing) { return things.contains(thing) != negated; });
    if (held && !negated)
        pick(test.other, withoutRepeats(std::move(others)));
    return held;
}

/// Leaves the picks as they are if it fails.
bool Interpreter::covers(const ThingRef &things, Point point, bool negated)
{
    std::vector<ThingId> found =
        things.kind == ThingRef::Kind::Named ? world().thingsHere() : m_scope.all(things);
    spend(found.size());
    std::erase_if(found, [&](ThingId thing) {
        return !m_scope.matches(things, thing) || !Area(world(), thing).covers(point);
    });
    if (negated || found.empty())
        return negated && found.empty();
    pick(things, std::move(found));
    return true;
}

/// Numbers come before texts, and what is no number last.
std::vector<ThingId> Interpreter::sorted(PrototypeId prototype, const Expression &key, bool descending)
{
    std::vector<std::pair<Value, ThingId>> keyed;
    forEach(ThingRef::picked(prototype),
            [&](ThingId thing) { keyed.emplace_back(m_evaluator.evaluate(key), thing); });
    const auto rank = [](const Value &value) {
        return value.isText() ? 1 : (std::isnan(value.toNumber()) ? 2 : 0);
    };
    std::ranges::stable_sort(keyed, [&](const auto &a, const auto &b) {
        if (rank(a.first) != rank(b.first))
            return rank(a.first) < rank(b.first);
        return std::is_lt(descending ? b.first.compare(a.first) : a.first.compare(b.first));
    });
    const auto things = keyed | std::views::values;
    return {things.begin(), things.end()};
}

std::vector<std::pair<ThingId, ThingId>> Interpreter::touching(const ThingRef &things, const ThingRef &others)
{
    const auto areasOf = [this](const ThingRef &ref) {
        std::vector<std::pair<ThingId, Area>> areas;
        for (const ThingId thing : m_scope.all(ref)) {
            if (world().has(thing, Flag::Active) && !world().has(thing, Flag::Removed))
                areas.emplace_back(thing, Area(world(), thing));
        }
        return areas;
    };
    const auto otherAreas = areasOf(others);
    std::vector<std::pair<ThingId, ThingId>> pairs;
    for (const auto &[thing, area] : areasOf(things)) {
        spend(otherAreas.size());
        for (const auto &[other, otherArea] : otherAreas) {
            if (thing != other && area.touches(otherArea))
                pairs.emplace_back(thing, other);
        }
    }
    return pairs;
}

std::vector<Interpreter::Picks> Interpreter::turnsOf(const condition::ForEach &each)
{
    std::vector<Picks> turns;
    for (const ThingId thing : each.order ? sorted(each.prototype, *each.order, each.descending)
                                          : m_scope.all(ThingRef::picked(each.prototype)))
        turns.push_back({{each.prototype, {thing}}});
    return turns;
}

std::vector<Interpreter::Picks> Interpreter::turnsOf(const condition::Collides &collides)
{
    std::vector<Picks> turns;
    for (const auto &[thing, other] : touching(collides.thing, collides.other)) {
        const State::Contact contact{collides.mark, thing, other};
        if (!m_contacts.insert(contact).second || m_state.contacts.contains(contact))
            continue;
        Picks &picks = turns.emplace_back();
        picks[collides.thing.prototype].push_back(thing);
        picks[collides.other.prototype].push_back(other);
        picks.erase(PrototypeId{});
    }
    return turns;
}

} // namespace latchkey
