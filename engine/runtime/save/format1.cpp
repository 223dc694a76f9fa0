#include "save/format1.h"

#include <algorithm>

namespace latchkey::save {

namespace {

/// Whether the trigger above \a wait is for \a self. Nothing if no trigger tells.
std::optional<bool> isTriggeredBy(const Story &story, const Mark &wait, ThingId self)
{
    // A block is added right after its body, so the blocks are in the order of their bodies.
    const auto found = std::ranges::lower_bound(story.blocks, wait.body, {}, &Block::body);
    if (found == story.blocks.end() || found->body != wait.body)
        return std::nullopt;
    const Block *block = &*found;
    while (!block->hasTrigger && block->parent)
        block = &story.blocks[block->parent];
    if (block->any || std::ranges::count_if(block->conditions, &Condition::is<condition::On>) != 1)
        return std::nullopt;
    const auto trigger = std::ranges::find_if(block->conditions, &Condition::is<condition::On>);
    const auto &on = std::get<condition::On>(trigger->test);
    if (on.target.kind == ThingRef::Kind::Fixed)
        return on.target.thing == self;
    if (on.target.kind == ThingRef::Kind::Named)
        return on.target.symbol == story.things[self].symbol;
    return std::nullopt;
}

} // namespace

MarkId correctedWait(const Story &story, MarkId atPosition, ThingId self)
{
    if (!story.things.contains(self) || isTriggeredBy(story, story.marks[atPosition], self) != false)
        return atPosition;
    const std::string &sheet = story.bodies[story.marks[atPosition].body].name;
    std::vector<MarkId> fitting;
    for (const MarkId id : story.marks.ids()) {
        const Mark &mark = story.marks[id];
        if (mark.body && story.bodies[mark.body].name == sheet && isTriggeredBy(story, mark, self) == true)
            fitting.push_back(id);
    }
    return fitting.size() == 1 ? fitting.front() : MarkId{};
}

} // namespace latchkey::save
