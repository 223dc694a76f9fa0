#include "playthrough/autosaveschedule.h"

namespace latchkey::playthrough {

void AutosaveSchedule::noteChange(bool isRoutine)
{
    constexpr double routineDelaySeconds = 5;
    if (!isRoutine)
        save(true);
    else if (!m_countdown.isRunning())
        m_countdown.start(routineDelaySeconds);
}

void AutosaveSchedule::storeMemory()
{
    if (Memory::Entries changes = m_game.takeMemoryChanges(); !changes.empty())
        m_requests.emplace_back(request::Remember{std::move(changes)});
}

void AutosaveSchedule::flush()
{
    if (m_countdown.isRunning())
        save(false);
}

void AutosaveSchedule::advance(double seconds)
{
    if (m_countdown.advance(seconds))
        save(false);
}

void AutosaveSchedule::save(bool countsAsCommand)
{
    m_countdown.stop();
    storeMemory();
    m_requests.emplace_back(request::Autosave{m_game.share(), countsAsCommand});
}

} // namespace latchkey::playthrough
