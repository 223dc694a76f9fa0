#pragma once

#include "verify/doubt.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace latchkey {

struct SearchProgress
{
    std::uint64_t states = 0;
    double seconds = 0;
};

/// What a proof or a hint may cost. Both functions are called on the thread that searches.
struct Budget
{
    double seconds = 60;
    std::size_t bytes = std::size_t{768} << 20U;
    std::function<bool()> isCancelled;
    std::function<void(const SearchProgress &)> onProgress; ///< About ten times a second.
};

/// Tracks the use of a Budget. Its clock starts when it is constructed.
class Meter
{
public:
    explicit Meter(Budget budget);

    void countStates(double states) { m_states = std::min(m_states + states, mostStates); }
    /// Whether the time is up or the search was cancelled. It also calls Budget::onProgress when that is due.
    [[nodiscard]] bool hasRunOut();
    [[nodiscard]] bool wasCancelled() const { return m_cancelled; }
    /// Why a search that was interrupted had to stop.
    [[nodiscard]] Doubt whySpent();
    [[nodiscard]] bool allows(std::size_t bytes) const { return bytes <= m_budget.bytes; }
    [[nodiscard]] std::size_t mostBytes() const { return m_budget.bytes; }
    [[nodiscard]] SearchProgress progress() const;

private:
    static constexpr double mostStates = 0x1p53; ///< JSON holds no larger whole number.

    Budget m_budget;
    std::chrono::steady_clock::time_point m_start;
    double m_reported = 0;
    double m_states = 0;
    bool m_cancelled = false;
};

} // namespace latchkey
