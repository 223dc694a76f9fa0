#pragma once

#include "model/story.h"

namespace latchkey {

/// An `on` condition, and the actions of its block.
struct StoryTrigger
{
    const condition::On *on = nullptr;
    BodyId body;
};

/// All of them, be their sheets ever run or not.
[[nodiscard]] inline std::vector<StoryTrigger> triggersOf(const Story &story)
{
    std::vector<StoryTrigger> triggers;
    for (const Block &block : story.blocks) {
        for (const Condition &condition : block.conditions) {
            if (const auto *on = std::get_if<condition::On>(&condition.test))
                triggers.push_back({on, block.body});
        }
    }
    return triggers;
}

} // namespace latchkey
