#include "play/interpreter.h"

#include <algorithm>

namespace latchkey {

void Interpreter::dispatch(const command::Act &act)
{
    const SheetId sheet = m_story.locations[m_state.location].sheet;
    const Stimulus stimulus{act.verb, act.target, act.verb == Verb::useWith ? act.item : ThingId{}};
    if (!act.target) {
        fire(sheet, stimulus);
        return;
    }
    const bool carried = world().has(act.target, Flag::Carried);
    if (act.verb == Verb::take && carried) {
        fallBack(act);
        return;
    }

    Bindings bindings{.self = act.target, .used = stimulus.item};
    BodyId event = world().eventFor(act.target, act.verb);
    if (!event && act.verb == Verb::useWith && carried) {
        std::swap(bindings.self, bindings.used);
        event = world().eventFor(act.item, act.verb);
    }
    const Flow flow = event ? runAs(event, std::move(bindings)) : Flow::Stop;
    const bool ranToItsEnd = flow == Flow::Next || flow == Flow::Suspend;
    if (ranToItsEnd && act.verb == Verb::take && world().canBeTaken(act.target)
        && !world().has(act.target, Flag::Taken))
        pickUp(act.target);

    if (fire(sheet, stimulus) || m_state.ended)
        return;
    if (!event)
        fallBack(act);
    else if (flow == Flow::WrongItem)
        reply(act);
}

void Interpreter::fallBack(const command::Act &act)
{
    const bool takeable = world().canBeTaken(act.target) && world().isInScene(act.target);
    const Text &description = world().descriptionText(act.target);
    const Rebind bound(m_scope.bindings, Bindings{.self = act.target, .used = act.item});
    if (act.verb == Verb::click) {
        const std::size_t cuesBefore = m_cues.size();
        dispatch({.verb = takeable ? Verb::take : Verb::look, .target = act.target});
        if (!takeable && m_cues.size() == cuesBefore && !m_state.ended)
            reply(act);
    } else if (act.verb == Verb::take && takeable) {
        pickUp(act.target);
    } else if (act.verb == Verb::look && !description.empty()) {
        say(description);
    } else if (!reply(act) && act.verb != Verb::look) {
        const auto &errors = m_story.config.errors;
        const auto error = errors.find(errors.contains(act.verb) ? act.verb : Verb::use);
        if (error != errors.end())
            say(error->second);
    }
}

// The closest reply wins: the pair, the pair the other way round, the item, the target, then the default.
bool Interpreter::reply(const command::Act &act)
{
    const auto closeness = [&](const Reply &reply) {
        const auto fits = [&](ThingId item, ThingId target) {
            return (!reply.item || m_scope.matches(reply.item, item))
                   && (!reply.target || m_scope.matches(reply.target, target));
        };
        if (reply.verb != act.verb)
            return 0;
        if (reply.item && reply.target)
            return fits(act.item, act.target) ? 5 : (fits(act.target, act.item) ? 4 : 0);
        return fits(act.item, act.target) ? 1 + (reply.item ? 2 : 0) + (reply.target ? 1 : 0) : 0;
    };
    const auto best = std::ranges::max_element(m_story.replies, {}, closeness);
    if (best == m_story.replies.end() || closeness(*best) == 0)
        return false;
    const Rebind bound(m_scope.bindings, Bindings{.self = act.target, .used = act.item});
    say(best->text);
    return true;
}

void Interpreter::pickUp(ThingId item)
{
    Flags &flags = m_state.flags[item];
    if (flags.has(Flag::Carried) || flags.has(Flag::Removed)
        || world().definition(item).kind != ThingKind::Item)
        return;
    flags.set(Flag::Carried);
    flags.set(Flag::Taken);
    m_state.inventory.push_back(item);
}

} // namespace latchkey
