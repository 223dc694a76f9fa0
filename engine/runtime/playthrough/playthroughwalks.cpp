// The part of Playthrough that keeps the hero who is shown in step with the hero of the game.

#include "playthrough/playthrough.h"

#include "play/walking/ground.h"

namespace latchkey {

void Playthrough::walkAndRun(const Command &command)
{
    const bool goesOn = catchUpWithHero();
    m_errand.cancel();
    m_shownRevision.reset();
    if (goesOn && m_errand.begin(m_game.world(), command))
        m_stage.camera.returnToHero();
    else if (goesOn)
        run(command);
}

bool Playthrough::catchUpWithHero()
{
    const std::optional<command::Walk> walk =
        m_presenter.holdsUpPlay() && !m_errand ? std::nullopt : m_errand.lag(m_game.world());
    if (!walk || !run(*walk)->zone)
        return true;
    m_errand.cancel();
    return false;
}

void Playthrough::continueWalking()
{
    if (m_presenter.holdsUpPlay())
        return;
    if (const std::optional<Command> command = m_errand.takeIfArrived())
        run(*command);
    const World world = m_game.world();
    if (m_errand || m_steering == Point() || m_presenter.holdsUpPlay() || world.refusalOf(command::Walk{}))
        return;
    updateCrowd();
    if (!catchUpWithHero())
        return;
    const Point from = world.position(world.hero());
    if (const Point to = Ground(world, world.state().location).onwards(from, m_steering); to != from)
        walkAndRun(command::Walk{to});
}

void Playthrough::updateCrowd()
{
    m_isWalkQueued = m_isWalkQueued && m_presenter.isBusy();
    m_errand.keepHero(m_isWalkQueued);
    m_stage.crowd.follow(m_presenter.shown());
}

} // namespace latchkey
