#include "player/shell/hintguide.h"

#include "player/tr.h"

namespace latchkey::player {

using namespace Qt::StringLiterals;

HintGuide::HintGuide(PlayWidget &play, Notice &notice)
    : m_play(play)
    , m_notice(notice)
{
    m_worker.setMaxThreadCount(1);
    connect(&play, &PlayWidget::stateChanged, this, [this](bool byWaiting) {
        if (!byWaiting)
            forget();
    });
}

HintGuide::~HintGuide()
{
    ++m_round;
}

void HintGuide::ask()
{
    if (m_advice && m_step + 1 < m_advice->steps.size()) {
        ++m_step;
        tell();
        return;
    }
    m_notice.post(u"hint"_s, Tr::tr("Thinking…"));
    // The last step is worked out again, since time may have changed the game.
    if (!std::exchange(m_isSearching, true))
        search();
}

void HintGuide::forget()
{
    ++m_round;
    m_advice.reset();
    m_step = 0;
    m_isSearching = false;
    m_notice.retract(u"hint"_s);
}

void HintGuide::search()
{
    constexpr double seconds = 20;
    m_worker.start([this, game = *m_play.game(), round = m_round.load()] {
        const Advice advice =
            m_adviser.advise(game, {.seconds = seconds, .isCancelled = [&] { return round != m_round; }});
        QMetaObject::invokeMethod(this, [this, advice, round] {
            if (round != m_round)
                return;
            m_isSearching = false;
            m_advice = advice;
            m_step = std::min(m_step, advice.steps.size() - 1);
            if (m_play.isVisible())
                tell();
            else
                forget();
        });
    });
}

void HintGuide::tell()
{
    std::optional<Notice::Offer> offer;
    if (const std::size_t steps = m_advice->undoSteps; steps > 0)
        offer = {Tr::tr("Go back"), [this, steps] { m_play.undo(steps); }};
    else if (m_step + 1 < m_advice->steps.size())
        offer = {.label = Tr::tr("Tell me more"), .accept = [this] { ask(); }, .takesFocus = false};
    m_notice.post(u"hint"_s, m_advice->steps.value(m_step), offer);
}

} // namespace latchkey::player
