#include "web/bridge/foresight.h"

#include "playthrough/rehearsal.h"
#include "scene/frames.h"

#include <chrono>

namespace latchkey::web {

namespace {

void addWorld(Foresight &foresight, const World &world, const Pictures &pictures)
{
    std::set<std::string> &names = foresight.pictures;
    const std::size_t known = names.size();
    names.insert(world.scenery(world.state().location, Scenery::Background));
    for (const ThingId thing : world.drawn()) {
        names.insert({pictureOf(world, thing), world.definition(thing).portrait});
        if (const std::optional<GlyphSheet> &font = world.definition(thing).glyphs)
            names.insert(font->picture);
        // Play waits for a picture that is not decoded, which must not happen in the middle of a movement.
        for (const Pose &pose : world.poses(thing)) {
            for (const Pose::Frame &frame : pose.frames)
                names.insert(frame.picture);
        }
    }
    if (names.size() > known)
        foresight.scenes.emplace_back(sceneOf(world, pictures)).size = viewSizeOf(world, pictures);
    for (const ThingId item : world.state().inventory)
        names.insert(iconOf(world, item));
}

void addOutcome(Foresight &foresight, const Story &story, const Outcome &outcome, const Pictures &pictures)
{
    for (const Cue &cue : outcome.cues) {
        if (cue.scene)
            addWorld(foresight, {story, *cue.scene}, pictures);
        if (const auto *still = std::get_if<cue::Still>(&cue.what)) {
            for (const Pose::Frame &frame : still->picture.frames)
                foresight.pictures.insert(frame.picture);
        }
    }
    addWorld(foresight, {story, outcome.state}, pictures);
}

} // namespace

Foresight foreseeCues(const Story &story, const Outcome &outcome, const Pictures &pictures)
{
    Foresight foresight;
    addOutcome(foresight, story, outcome, pictures);
    return foresight;
}

Foresight foreseeCommands(const World &world, const Pictures &pictures)
{
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
    Foresight foresight;
    rehearse(world, [&](const Outcome &next) {
        if (next.state != world.state()
            || std::ranges::any_of(next.cues, [](const Cue &cue) { return cue.scene != nullptr; }))
            addOutcome(foresight, world.story(), next, pictures);
        return std::chrono::steady_clock::now() < deadline;
    });
    return foresight;
}

} // namespace latchkey::web
