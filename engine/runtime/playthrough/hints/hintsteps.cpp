#include "playthrough/hints/hintsteps.h"

namespace latchkey::playthrough {

void HintSteps::ask(const Game &game)
{
    if (hasMore()) {
        ++m_step;
        tell();
        return;
    }
    m_requests.emplace_back(request::ShowHint{Message::tr("Thinking…")});
    // The last step is worked out again, since time may have changed the game.
    if (!std::exchange(m_isSearching, true))
        m_requests.emplace_back(request::FindHint{std::make_shared<const Game>(game), ++m_search});
}

void HintSteps::receive(const input::HintFound &found)
{
    if (!m_isSearching || found.search != m_search)
        return;
    m_isSearching = false;
    m_advice = found.advice;
    m_step = std::min(m_step, found.advice.steps.size() - 1);
    tell();
}

void HintSteps::forget()
{
    if (m_advice || m_isSearching)
        m_requests.emplace_back(request::RetractHint());
    m_advice.reset();
    m_step = 0;
    m_isSearching = false;
}

void HintSteps::tell()
{
    if (m_advice)
        m_requests.emplace_back(request::ShowHint{m_advice->steps[m_step], hasMore(), m_advice->undoSteps});
}

} // namespace latchkey::playthrough
