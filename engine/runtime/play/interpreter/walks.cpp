#include "play/interpreter/walks.h"

#include "play/interpreter/interpreter.h"
#include "play/interpreter/inventory.h"
#include "play/interpreter/speech.h"
#include "play/interpreter/travel.h"
#include "play/walking/approach.h"
#include "play/walking/company.h"

namespace latchkey::interpreter {

namespace {

/// Absent if \a ref means no walker.
ThingId walkerOf(Interpreter &game, const ThingRef &ref)
{
    const ThingId thing = ref ? game.scope.one(ref) : game.world().hero();
    return game.world().isWalker(thing) ? thing : ThingId{};
}

void face(Interpreter &game, ThingId walker, std::optional<Direction> facing)
{
    State::Whereabouts whereabouts = game.world().whereabouts(walker);
    whereabouts.facing = facing.value_or(whereabouts.facing);
    game.state.setWhereabouts(game.story, walker, whereabouts);
}

void go(Interpreter &game, ThingId walker, Approach way, cue::Walk::Kind kind)
{
    game.spend(way.path.size());
    face(game, walker, way.facing);
    if (way.path.size() < 2)
        return;
    game.state.setPosition(game.story, walker, way.path.back());
    bringFollowers(game.story, game.state);
    game.present({cue::Walk{walker, game.world().home(walker), std::move(way.path), kind,
                            walker == game.world().hero()}},
                 kind != cue::Walk::Kind::Approach);
}

} // namespace

bool approach(Interpreter &game, const Command &command)
{
    if (!game.world().canWalk())
        return true;
    Approach way = approachOf(game.world(), command);
    if (way.isBlocked) {
        const Rebind bound(game.scope.bindings, Bindings{.self = std::get<command::Act>(command).target});
        say(game, game.story.config.errorReach, LineKind::Reply);
        return false;
    }
    game.zone = way.zone;
    go(game, game.world().hero(), std::move(way), cue::Walk::Kind::Approach);
    if (const BodyId event = game.zone ? game.world().eventFor(game.zone, Verb::enter) : BodyId{})
        game.runAs(event, {.self = game.zone});
    return !game.zone;
}

void walk(Interpreter &game, const action::Walk &action)
{
    const ThingId walker = walkerOf(game, action.walker);
    if (!walker)
        return;
    const Point to = game.evaluator.point(action.x, action.y, game.world().position(walker));
    go(game, walker,
       action.target ? wayTo(game.world(), walker, game.scope.one(action.target))
                     : wayTo(game.world(), walker, to),
       action.waits ? cue::Walk::Kind::Awaited : cue::Walk::Kind::Concurrent);
}

void turn(Interpreter &game, const action::Turn &action)
{
    const ThingId walker = walkerOf(game, action.walker);
    const ThingId target = game.scope.one(action.target);
    if (walker && target)
        face(game, walker, directionTo(game.world(), game.world().position(walker), target));
    else if (walker && !action.target)
        face(game, walker, action.facing);
}

void put(Interpreter &game, const action::Put &action)
{
    const ThingId walker = walkerOf(game, action.walker);
    if (!walker)
        return;
    if (walker == game.world().hero() && action.location != game.state.location) {
        game.triggers.fire({.verb = Verb::leaveLocation});
        enter(game, action.location, action.entrance);
    } else {
        putWalker(game.story, game.state, walker, action.location, action.entrance);
        bringFollowers(game.story, game.state);
    }
}

void follow(Interpreter &game, const action::Follow &action)
{
    const ThingId walker = walkerOf(game, action.walker);
    if (!walker)
        return;
    const ThingId leader = action.leader ? walkerOf(game, action.leader) : ThingId{};
    State::Whereabouts whereabouts = game.world().whereabouts(walker);
    whereabouts.leader = leader == walker ? ThingId{} : leader;
    game.state.setWhereabouts(game.story, walker, whereabouts);
}

void setHero(Interpreter &game, const action::SetHero &action)
{
    const ThingId before = game.world().hero();
    const ThingId hero = walkerOf(game, action.hero);
    if (!before || !hero || hero == before)
        return;
    swapInventories(game, before, hero);
    game.state.hero = hero == game.story.config.hero ? ThingId{} : hero;
    if (const LocationId location = game.world().home(hero); location != game.state.location)
        show(game, location);
}

} // namespace latchkey::interpreter
