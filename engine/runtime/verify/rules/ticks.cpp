#include "verify/rules/deriver.h"

#include <algorithm>

// What the pointer and the ticks of an animation set off may happen after any command. These rules read an
// untracked fact, so an answer stays open if one of them matters, and only then.

namespace latchkey::proving {

void Deriver::addTicks()
{
    addTriggersOf(Verb::soundEnd, Doubt::Cause::Ticks);
    if (!m_story.config.realTime)
        return;
    for (const VerbId verb :
         {Verb::pointerDown, Verb::pointerUp, Verb::pointerTap, Verb::pointerDoubleTap, Verb::keyRelease})
        addTriggersOf(verb, Doubt::Cause::Pointer);
    for (const Subject subject : m_subjects) {
        const Thing &thing = definition(subject);
        m_place = thing.place;
        m_actions = 0;
        if (!posesOf(m_story, thing).empty()) {
            const GuardId guard =
                underOpaque(Guard::root, {{untracked(Doubt::Cause::Ticks, thing.id)}}, true);
            if (isAnimated(m_story, thing))
                showFrame(subject, guard);
            write(guard, propertyFact(subject, Property::playing));
            fire({Verb::poseEnd, subject}, guard, {});
        }
        if (thing.style.control != Control::None) {
            const GuardId guard =
                underOpaque(Guard::root, {{untracked(Doubt::Cause::Pointer, thing.id)}}, true);
            write(guard, flagFact(subject, Flag::Open));
            announce(Verb::click, subject, guard);
        }
    }
}

/// Adds the blocks that \a verb triggers as background rules. The verb must bind no `self`.
void Deriver::addTriggersOf(VerbId verb, Doubt::Cause cause)
{
    const auto triggers = m_triggers.find(verb);
    if (triggers == m_triggers.end())
        return;
    for (const auto &[sheet, id] : triggers->second) {
        const Block &block = m_story.blocks[id];
        m_place = block.conditions.front().place;
        m_actions = 0;
        Flow flow{underOpaque(underLocations(Guard::root, m_triggersAt[sheet]),
                              {{untracked(cause, m_story.verbs[verb].id)}}, true)};
        flow.guard = underAncestors(block.parent, flow);
        if (block.any)
            run(block.body, flow);
        else
            runConditions(block, 0, flow);
    }
}

} // namespace latchkey::proving
