#include "playthrough/controls/errand.h"

#include <algorithm>

namespace latchkey::playthrough {

namespace {

std::vector<ThingId> activeShapesOf(const World &world)
{
    std::vector<ThingId> shapes = world.story().locations[world.state().location].shapes;
    std::erase_if(shapes, [&](ThingId shape) { return !world.has(shape, Flag::Active); });
    return shapes;
}

} // namespace

bool Errand::begin(const World &world, const Command &command)
{
    cancel();
    if (!world.canWalk() || world.refusalOf(command))
        return false;
    const auto *act = std::get_if<command::Act>(&command);
    const Approach approach = approachOf(world, command);
    m_hero = world.hero();
    m_target = act && needsApproach(world, *act) && !approach.isBlocked ? act->target : ThingId{};
    m_crowd.summon(m_target);
    m_crowd.lead(m_hero, approach.path);
    if (approach.path.size() < 2 && !m_crowd.secondsWalked(m_target)) {
        m_crowd.release(m_hero);
        if (act && act->target && world.isInScene(act->target) && world.home(act->target))
            m_crowd.glance(m_hero, approach.facing ? approach.facing
                                                   : directionTo(world, world.position(m_hero), act->target));
        return false;
    }
    m_command = command;
    m_zone = approach.zone;
    m_location = world.state().location;
    m_known = world.position(m_hero);
    m_activeShapes = activeShapesOf(world);
    return true;
}

void Errand::cancel()
{
    m_command.reset();
    m_crowd.release(m_hero);
    m_crowd.summon({});
}

void Errand::hurry()
{
    if (m_command) {
        m_crowd.finish(m_hero);
        m_crowd.finish(m_target);
    }
}

std::optional<Command> Errand::takeIfArrived()
{
    if (!m_command || m_crowd.secondsWalked(m_hero) || (!m_zone && m_crowd.secondsWalked(m_target)))
        return std::nullopt;
    const std::optional<Command> command = m_command;
    cancel();
    return command;
}

std::optional<command::Walk> Errand::lag(const World &world)
{
    const Trail *trail = m_crowd.trailOf(world.hero());
    if (!trail || trail->at() == world.position(world.hero()) || world.refusalOf(command::Walk{}))
        return std::nullopt;
    const command::Walk walk{trail->at()};
    const Approach approach = approachOf(world, walk);
    // During a walk that the story ordered, the game already has the hero at the end. If it cannot walk back
    // to the point that is shown, because of a zone or a floor that has gone, the shown hero jumps to the
    // end.
    const bool arrives = !approach.zone && !approach.path.empty()
                         && (approach.path.back() - walk.to).length() <= Ground::snapDistance;
    if (!arrives && !m_crowd.isLed(world.hero()))
        m_crowd.finish(world.hero());
    else if (approach.path.size() > 1)
        return command::Walk{m_known = approach.path.back()};
    return std::nullopt;
}

void Errand::keepHero(bool isAhead)
{
    if (m_command || m_crowd.secondsWalked(m_hero))
        return;
    if (isAhead)
        m_crowd.lead(m_hero, {});
    else
        m_crowd.release(m_hero);
}

void Errand::follow(const World &world)
{
    if (!m_command)
        return;
    const Command command = *m_command;
    const Trail *trail = m_crowd.trailOf(m_hero);
    if (!trail || !m_crowd.isLed(m_hero) || world.hero() != m_hero || world.state().location != m_location
        || world.position(m_hero) != m_known || world.refusalOf(command)) {
        cancel();
        return;
    }
    // The path is replaced only if it must be. A new one begins at a whole pixel, so replacing it on each
    // tick would make the hero jitter.
    const Approach approach = approachOf(world, command);
    const Point end = approach.path.empty() ? m_known : approach.path.back();
    if (activeShapesOf(world) != m_activeShapes || (end - trail->end()).length() > Ground::snapDistance) {
        m_crowd.lead(m_hero, approach.path);
        m_zone = approach.zone;
        m_activeShapes = activeShapesOf(world);
    }
}

} // namespace latchkey::playthrough
