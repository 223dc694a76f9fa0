#include "playthrough/rehearsal.h"

#include "model/answers.h"
#include "play/step.h"
#include "play/walking/ground.h"

#include <algorithm>

namespace latchkey {

void rehearse(const World &world, const std::function<bool(const Outcome &)> &take)
{
    const Story &story = world.story();
    const State &state = world.state();
    const auto goesOnAfter = [&](const Command &command) {
        return take(step(story, state, command, {.scenes = true}));
    };

    if (const std::optional<double> due = secondsUntilDue(story, state);
        due && !goesOnAfter(command::Wait{*due}))
        return;
    for (std::size_t choice = 0, count = world.choices().size(); choice < count; ++choice) {
        if (!goesOnAfter(command::Choose{choice}))
            return;
    }
    if (world.question()) {
        for (const Choice &choice : story.menus[state.menus.back().menu].choices) {
            if (!goesOnAfter(command::Answer{alternativesOf(world.fillInMenu(choice.answers)).front()}))
                return;
        }
    }
    if (!state.menus.empty())
        return;
    for (const StoryKey &key : world.keys()) {
        if (!goesOnAfter(command::Key{key.name}))
            return;
    }

    if (world.canWalk()) {
        const Ground ground(world, state.location);
        for (const ThingId zone : ground.zones()) {
            if (const std::optional<Point> point = ground.wayInto(zone, world.position(world.hero()));
                point && !goesOnAfter(command::Walk{*point}))
                return;
        }
    }
    std::vector<ThingId> inReach = world.scene();
    inReach.insert(inReach.end(), state.inventory.begin(), state.inventory.end());
    const auto goesOnAfterAll = [&](VerbId verb, ThingId item) {
        return std::ranges::all_of(
            inReach, [&](ThingId target) { return goesOnAfter(command::Act{verb, target, item}); });
    };
    for (const VerbId verb : story.verbs.ids()) {
        if (Verb::isPlayers(verb) && verb != Verb::useWith && !goesOnAfterAll(verb, {}))
            return;
    }
    for (const ThingId item : inReach) {
        const bool isCarried = world.has(item, Flag::Carried);
        if ((isCarried || world.canBeDragged(item))
            && !goesOnAfterAll(isCarried ? Verb::useWith : Verb::dragTo, item))
            return;
    }
}

} // namespace latchkey
