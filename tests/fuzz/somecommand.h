#pragma once

#include "play/step.h"

namespace latchkey::test {

/// Differs from \a turn to turn, and is played if the game allows any.
inline Command someCommand(const World &world, std::size_t turn)
{
    if (world.question())
        return command::Answer{std::to_string(turn)};
    if (const std::size_t choices = world.choices().size(); choices > 0)
        return command::Choose{turn % choices};
    const std::vector<ThingId> scene = world.scene();
    const std::vector<ThingId> &carried = world.state().inventory;
    if (scene.empty() || turn % 7 == 6)
        return command::Wait{0.05};
    const ThingId target = scene[turn % scene.size()];
    if (turn % 3 == 2 && !carried.empty())
        return command::Act{Verb::useWith, target, carried.back()};
    if (turn % 5 == 4)
        return command::Act{Verb::dragTo, target, scene[turn / 5 % scene.size()]};
    const VerbId verb = VerbId::at(turn / 2 % world.story().verbs.size());
    const bool isPlayers = verb != Verb::useWith && Verb::isPlayers(verb);
    return command::Act{turn % 2 == 1 && isPlayers ? verb : Verb::click, target};
}

} // namespace latchkey::test
