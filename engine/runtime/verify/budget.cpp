#include "verify/budget.h"

namespace latchkey {

Meter::Meter(Budget budget)
    : m_budget(std::move(budget))
    , m_start(std::chrono::steady_clock::now())
{}

bool Meter::hasRunOut()
{
    constexpr double secondsBetweenReports = 0.1;
    const SearchProgress now = progress();
    if (m_budget.onProgress && now.seconds >= m_reported + secondsBetweenReports) {
        m_reported = now.seconds;
        m_budget.onProgress(now);
    }
    m_cancelled = m_cancelled || (m_budget.isCancelled && m_budget.isCancelled());
    return m_cancelled || now.seconds >= m_budget.seconds;
}

Doubt Meter::whySpent()
{
    if (!hasRunOut())
        return {Doubt::Cause::OutOfMemory};
    return {m_cancelled ? Doubt::Cause::Cancelled : Doubt::Cause::OutOfTime};
}

SearchProgress Meter::progress() const
{
    return {static_cast<std::uint64_t>(m_states),
            std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count()};
}

} // namespace latchkey
