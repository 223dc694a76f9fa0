#pragma once

#include "play/step.h"
#include "scene/scene.h"

#include <set>

namespace latchkey::web {

/// What the page may have to show soon.
struct Foresight
{
    std::set<std::string> pictures;
    std::vector<Scene> scenes; ///< Each has the size of its view, and a picture that none before it has.

    LATCHKEY_FIELDS(pictures, scenes)
};

/// What the cues of \a outcome show, and the state in which it ends.
[[nodiscard]] Foresight foreseeCues(const Story &story, const Outcome &outcome, const Pictures &pictures);

/// What the next command may show. It tries as many as it can while a player thinks.
[[nodiscard]] Foresight foreseeCommands(const World &world, const Pictures &pictures);

} // namespace latchkey::web
