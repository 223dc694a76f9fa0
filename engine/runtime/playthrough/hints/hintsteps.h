#pragma once

#include "playthrough/input.h"
#include "playthrough/request.h"

namespace latchkey::playthrough {

/// Gives a hint in steps that each give more away, one each time that the player asks.
class HintSteps
{
public:
    explicit HintSteps(Requests &requests)
        : m_requests(requests)
    {}

    void ask(const Game &game);
    /// Passes over the answer to a search that has been given up.
    void receive(const input::HintFound &found);
    /// Takes back the hint, and gives up the search for one.
    void forget();

private:
    [[nodiscard]] bool hasMore() const { return m_advice && m_step + 1 < m_advice->steps.size(); }
    void tell();

    Requests &m_requests;
    std::optional<Advice> m_advice;
    std::size_t m_step = 0;
    std::uint64_t m_search = 0; ///< The number of the latest.
    bool m_isSearching = false;
};

} // namespace latchkey::playthrough
