#include "play/interpreter/poses.h"

#include "model/lettercase.h"
#include "play/interpreter/interpreter.h"
#include "play/placement.h"

#include <algorithm>

namespace latchkey::interpreter {

/// A thing keeps its scale between frames of different sizes.
void showFrame(Interpreter &game, ThingId thing, const std::string &pose, double frame)
{
    const Pose::Frame *before = game.world().frame(thing);
    const Size size = Placement::of(game.world(), thing).size;
    game.setProperty(thing, Property::pose, pose);
    game.setProperty(thing, Property::frame, frame);
    const Pose::Frame *after = game.world().frame(thing);
    if (after)
        game.setProperty(thing, Property::frame,
                         static_cast<double>(after - game.world().pose(thing)->frames.data()));
    if (after == before)
        return;
    if (before && after && before->size != after->size && before->size.width > 0 && after->size.width > 0) {
        game.setProperty(thing, Property::width, size.width * after->size.width / before->size.width);
        game.setProperty(thing, Property::height, size.height * after->size.height / before->size.height);
    }
    if (const auto playback = game.state.realTime.playback.find(thing);
        playback != game.state.realTime.playback.end())
        playback->second.elapsed = 0;
    game.triggers.fire({.verb = Verb::frameChange, .target = thing});
}

void animate(Interpreter &game, const action::Animate &action)
{
    game.forEach(action.thing, [&](ThingId thing) {
        const std::span<const Pose> poses = game.world().poses(thing);
        const auto pose = std::ranges::find(poses, lowerCase(game.evaluator.evaluate(action.pose).toText()),
                                            [](const Pose &each) { return lowerCase(each.id); });
        if (pose == poses.end()
            || (&*pose == game.world().pose(thing)
                && game.world().property(thing, Property::playing).isTrue()))
            return;
        game.state.realTime.playback.erase(thing);
        game.setProperty(thing, Property::playing, 1.0);
        game.setProperty(thing, Property::fps, defaultValue(Property::fps));
        showFrame(game, thing, pose->id, action.keepsFrame ? game.world().number(thing, Property::frame) : 0);
    });
}

} // namespace latchkey::interpreter
