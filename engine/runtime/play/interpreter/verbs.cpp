#include "play/interpreter/verbs.h"

#include "play/interpreter/interpreter.h"
#include "play/interpreter/inventory.h"
#include "play/interpreter/speech.h"

#include <algorithm>

namespace latchkey::interpreter {

namespace {

/// Says the reply that fits best, and tells whether there is one. From the best to the worst, a reply names:
/// 1. the item and the target;
/// 2. both, the other way round;
/// 3. only the item;
/// 4. only the target;
/// 5. neither.
bool reply(Interpreter &game, const command::Act &act)
{
    const auto closeness = [&](const Reply &reply) {
        const auto fits = [&](ThingId item, ThingId target) {
            return (!reply.item || game.scope.matches(reply.item, item))
                   && (!reply.target || game.scope.matches(reply.target, target));
        };
        if (reply.verb != act.verb)
            return 0;
        if (reply.item && reply.target)
            return fits(act.item, act.target) ? 5 : (fits(act.target, act.item) ? 4 : 0);
        return fits(act.item, act.target) ? 1 + (reply.item ? 2 : 0) + (reply.target ? 1 : 0) : 0;
    };
    const auto best = std::ranges::max_element(game.story.replies, {}, closeness);
    if (best == game.story.replies.end() || closeness(*best) == 0)
        return false;
    const Rebind bound(game.scope.bindings, Bindings{.self = act.target, .used = act.item});
    say(game, best->text, LineKind::Reply);
    return true;
}

void fallBack(Interpreter &game, const command::Act &act)
{
    const bool takeable = game.world().canBeTaken(act.target) && game.world().isInScene(act.target);
    const Text &description = game.world().descriptionText(act.target);
    const Rebind bound(game.scope.bindings, Bindings{.self = act.target, .used = act.item});
    if (act.verb == Verb::click) {
        const std::size_t cuesBefore = game.cueCount();
        dispatch(game, {.verb = takeable ? Verb::take : Verb::look, .target = act.target});
        if (!takeable && game.cueCount() == cuesBefore && !game.isOver())
            reply(game, act);
    } else if (act.verb == Verb::take && takeable) {
        pickUp(game, act.target);
    } else if (act.verb == Verb::look && !description.empty()) {
        say(game, description, LineKind::Description);
    } else if (!reply(game, act) && act.verb != Verb::look && act.verb != Verb::dragTo) {
        const auto &errors = game.story.config.errors;
        const auto error = errors.find(errors.contains(act.verb) ? act.verb : Verb::use);
        if (error != errors.end())
            say(game, error->second, LineKind::Reply);
    }
}

} // namespace

void dispatch(Interpreter &game, const command::Act &act)
{
    const SheetId sheet = game.story.locations[game.state.location].sheet;
    const Stimulus stimulus{act.verb, act.target, Verb::hasItem(act.verb) ? act.item : ThingId{}};
    if (!act.target) {
        game.triggers.fire(sheet, stimulus);
        return;
    }
    const bool carried = game.world().has(act.target, Flag::Carried);
    if (act.verb == Verb::take && carried) {
        fallBack(game, act);
        return;
    }

    Bindings bindings{.self = act.target, .used = stimulus.item};
    BodyId event = game.world().eventFor(act.target, act.verb);
    if (!event && act.verb == Verb::useWith && carried) {
        std::swap(bindings.self, bindings.used);
        event = game.world().eventFor(act.item, act.verb);
    }
    const Flow flow = event ? game.runAs(event, std::move(bindings)) : Flow::Stop;
    const bool ranToItsEnd = flow == Flow::Next || flow == Flow::Suspend;
    if (ranToItsEnd && act.verb == Verb::take && game.world().canBeTaken(act.target)
        && !game.world().has(act.target, Flag::Taken))
        pickUp(game, act.target);

    if (game.triggers.fire(sheet, stimulus) || game.isOver())
        return;
    if (!event)
        fallBack(game, act);
    else if (flow == Flow::WrongItem)
        reply(game, act);
}

} // namespace latchkey::interpreter
