#include "play/interpreter/travel.h"

#include "model/lettercase.h"
#include "play/interpreter/interpreter.h"
#include "play/interpreter/speech.h"
#include "play/walking/company.h"

namespace latchkey::interpreter {

namespace {

/// Finds a location by its id, or failing that by its name, ignoring case.
LocationId locationNamed(const Story &story, const std::string &name)
{
    const std::string wanted = lowerCase(name);
    LocationId named;
    for (const LocationId id : story.locations.ids()) {
        if (lowerCase(story.locations[id].id) == wanted)
            return id;
        if (!named && !wanted.empty() && lowerCase(fixedPart(story.locations[id].name)) == wanted)
            named = id;
    }
    return named;
}

/// Runs what happens when the player comes to the location that is shown.
void runArrival(Interpreter &game)
{
    const LocationId location = game.state.location;
    const Location &entered = game.story.locations[location];
    if (entered.fresh)
        game.instances.remake(location);
    for (const ThingId thing : entered.things) {
        if (game.story.things[thing].follows)
            game.state.followers.insert(thing);
    }
    sayLocation(game);
    if (entered.enterEvent)
        game.runAs(entered.enterEvent, {});
    if (game.state.location == location)
        game.triggers.fire({.verb = Verb::enter});
}

} // namespace

void show(Interpreter &game, LocationId location)
{
    game.state.location = location;
    game.state.scroll = {};
    game.state.reachedLastTurn.clear();
    game.reached.clear();
    game.state.realTime.contacts.clear();
    game.scope.deferred.leaving.clear();
    settleWalkers(game.story, game.state);
    game.present({cue::Entered{location}});
}

void enter(Interpreter &game, LocationId location, const std::optional<Entrance> &entrance)
{
    if (const ThingId hero = game.world().hero())
        putWalker(game.story, game.state, hero, location, entrance);
    show(game, location);
    runArrival(game);
}

void openAt(Interpreter &game, LocationId location)
{
    if (const ThingId hero = game.world().hero(); hero && game.world().home(hero) != location)
        putWalker(game.story, game.state, hero, location, std::nullopt);
    show(game, location);
    runArrival(game);
}

void planTravel(Interpreter &game, const action::GotoLater &action)
{
    LocationId target = action.location ? action.location : game.state.location;
    if (action.name)
        target = locationNamed(game.story, game.evaluator.evaluate(*action.name).toText());
    const std::int64_t position = std::int64_t{target.value} + action.offset;
    if (!game.state.destination && target && position >= 0 && position < std::ssize(game.story.locations))
        game.state.destination = LocationId::at(static_cast<std::size_t>(position));
}

// A location may send the player on at once. The hops in one turn are limited, in case such locations form a
// cycle.
void travel(Interpreter &game)
{
    constexpr int mostHops = 10;
    for (int hop = 0; hop < mostHops && game.state.destination && !game.isOver(); ++hop) {
        game.triggers.fire({.verb = Verb::leaveLocation});
        game.state.pending.clear();
        enter(game, std::exchange(game.state.destination, {}));
    }
}

} // namespace latchkey::interpreter
