#pragma once

#include "game/hints.h"
#include "player/playwidget.h"
#include "player/shell/notice.h"

#include <QThreadPool>

#include <atomic>

namespace latchkey::player {

/// Gives hints in steps that each give more away. They are worked out off the GUI thread.
class HintGuide : public QObject
{
public:
    HintGuide(PlayWidget &play, Notice &notice);
    ~HintGuide() override;

    /// The first step, or the next one.
    void ask();
    /// Takes back the hint, and stops looking for one.
    void forget();

private:
    void search();
    void tell();

    PlayWidget &m_play;
    Notice &m_notice;
    std::optional<Advice> m_advice;
    qsizetype m_step = 0;
    bool m_isSearching = false;
    std::atomic<int> m_round = 0; ///< A search of an earlier round is void.
    Adviser m_adviser;            ///< Only the worker uses it.
    QThreadPool m_worker;
};

} // namespace latchkey::player
