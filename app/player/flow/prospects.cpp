#include "player/flow/prospects.h"

#include "model/overloaded.h"

namespace latchkey::player {

Prospects prospectsOf(const World &world, std::vector<BodyId> bodies)
{
    const Story &story = world.story();
    Prospects prospects;
    const Overloaded follow{
        [&](const action::Goto &it) { prospects.destinations.insert(it.location); },
        [&](const action::SetScenery &it) {
            if (it.part == Scenery::Background && (!it.location || it.location == world.state().location))
                prospects.backdrops.insert(it.file);
        },
        [&](const action::ShowPicture &it) {
            if (!it.picture.frames.empty())
                prospects.backdrops.insert(it.picture.frames.front().picture);
        },
        [&](const action::Call &it) { bodies.push_back(it.event); },
        [&](const action::Cutscene &it) { bodies.push_back(it.body); },
        [&](const action::RunBlock &it) { bodies.push_back(story.blocks[it.block].body); },
        [](const auto &) {}};

    std::set<BodyId> seen;
    while (!bodies.empty()) {
        const BodyId body = bodies.back();
        bodies.pop_back();
        if (!seen.insert(body).second)
            continue;
        for (const Action &action : story.bodies[body].actions)
            std::visit(follow, action.effect);
    }
    return prospects;
}

} // namespace latchkey::player
