#include "play/interpreter/picking.h"

#include "model/maths.h"
#include "model/sortedset.h"
#include "play/interpreter/interpreter.h"
#include "play/placement.h"

#include <algorithm>
#include <cmath>

namespace latchkey::interpreter {

namespace {

void pick(Interpreter &game, const ThingRef &things, std::vector<ThingId> picked)
{
    if (things.prototype)
        game.scope.bindings.picks[things.prototype] = std::move(picked);
}

/// Sorts the picked instances by \a key. Numbers come first, then texts, then NaN.
std::vector<ThingId> sorted(Interpreter &game, PrototypeId prototype, const Expression &key, bool descending)
{
    std::vector<std::pair<Value, ThingId>> keyed;
    game.forEach(ThingRef::picked(prototype),
                 [&](ThingId thing) { keyed.emplace_back(game.evaluator.evaluate(key), thing); });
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

std::vector<std::pair<ThingId, ThingId>> touching(Interpreter &game, const ThingRef &things,
                                                  const ThingRef &others)
{
    const auto areasOf = [&](const ThingRef &ref) {
        std::vector<std::pair<ThingId, Polygon>> areas;
        for (const ThingId thing : game.scope.all(ref)) {
            if (game.world().has(thing, Flag::Active) && !game.world().has(thing, Flag::Removed))
                areas.emplace_back(thing, areaOf(game.world(), thing));
        }
        return areas;
    };
    const auto otherAreas = areasOf(others);
    std::vector<std::pair<ThingId, ThingId>> pairs;
    for (const auto &[thing, area] : areasOf(things)) {
        game.spend(otherAreas.size());
        if (game.isOver())
            break;
        for (const auto &[other, otherArea] : otherAreas) {
            if (thing != other && polygonsTouch(area, otherArea))
                pairs.emplace_back(thing, other);
        }
    }
    return pairs;
}

} // namespace

bool narrow(Interpreter &game, const ThingRef &things, const std::function<bool(ThingId)> &test)
{
    if (things.kind != ThingRef::Kind::Picked) {
        const ThingId thing = game.scope.one(things);
        return thing && test(thing);
    }
    std::vector<ThingId> kept = game.scope.all(things);
    game.spend(kept.size());
    const Rebind position(game.scope.position, std::size_t{0});
    std::erase_if(kept, [&](ThingId thing) {
        game.scope.bindings.picks[things.prototype] = {thing};
        const bool passes = test(thing);
        ++game.scope.position;
        return !passes;
    });
    return !(game.scope.bindings.picks[things.prototype] = std::move(kept)).empty();
}

bool holds(Interpreter &game, const condition::Pick &test, bool negated)
{
    const ThingRef things = ThingRef::picked(test.prototype);
    if (test.includesNew && !game.scope.bindings.picks.contains(test.prototype)) {
        const Rebind settled(game.scope.deferred.arriving, {});
        pick(game, things, game.scope.present(test.prototype));
    }
    return narrow(game, things,
                  [&](ThingId) { return game.evaluator.evaluate(test.test).isTrue() != negated; });
}

bool holds(Interpreter &game, const condition::PickOne &one)
{
    using enum condition::PickOne::By;
    const ThingRef things = ThingRef::picked(one.prototype);
    const std::vector<ThingId> all =
        one.by == Position ? game.scope.all(things) : sorted(game, one.prototype, one.key, one.by == Highest);
    const double position = one.by == Position ? game.evaluator.number(one.key) : 0;
    const auto index = maths::checkedIndex(position, all.size());
    pick(game, things, index ? std::vector{all[*index]} : std::vector<ThingId>());
    return index.has_value();
}

bool holds(Interpreter &game, const condition::Overlaps &test, bool negated)
{
    std::set<ThingId> things;
    std::vector<ThingId> others;
    for (const auto &[thing, other] : touching(game, test.thing, test.other)) {
        things.insert(thing);
        others.push_back(other);
    }
    const bool held =
        narrow(game, test.thing, [&](ThingId thing) { return things.contains(thing) != negated; });
    if (held && !negated)
        pick(game, test.other, withoutRepeats(std::move(others)));
    return held;
}

bool covers(Interpreter &game, const ThingRef &things, Point point, bool negated)
{
    std::vector<ThingId> found =
        things.kind == ThingRef::Kind::Named ? game.world().thingsHere() : game.scope.all(things);
    game.spend(found.size());
    std::erase_if(found, [&](ThingId thing) {
        const Point onItsLayer = point + (game.world().scrollOf(thing) - game.state.scroll);
        return !game.scope.matches(things, thing)
               || !polygonContains(areaOf(game.world(), thing), onItsLayer);
    });
    if (negated || found.empty())
        return negated && found.empty();
    pick(game, things, std::move(found));
    return true;
}

std::vector<Picks> turnsOf(Interpreter &game, const condition::ForEach &each)
{
    std::vector<Picks> turns;
    for (const ThingId thing : each.order ? sorted(game, each.prototype, *each.order, each.descending)
                                          : game.scope.all(ThingRef::picked(each.prototype)))
        turns.push_back({{each.prototype, {thing}}});
    return turns;
}

std::vector<Picks> turnsOf(Interpreter &game, const condition::Collides &collides)
{
    std::vector<Picks> turns;
    for (const auto &[thing, other] : touching(game, collides.thing, collides.other)) {
        const RealTimeState::Contact contact{collides.mark, thing, other};
        if (!game.contacts.add(game.state.realTime, contact))
            continue;
        Picks &picks = turns.emplace_back();
        picks[collides.thing.prototype].push_back(thing);
        picks[collides.other.prototype].push_back(other);
        picks.erase(PrototypeId{});
    }
    return turns;
}

std::vector<ThingId> withoutRepeats(std::vector<ThingId> things)
{
    makeSet(things);
    return things;
}

} // namespace latchkey::interpreter
