#pragma once

#include "player/input/send.h"
#include "playthrough/request.h"

#include <QThreadPool>
#include <stop_token>

namespace latchkey::player {

/// Looks for hints off the GUI thread.
class HintFinder : public QObject
{
public:
    explicit HintFinder(Send send);
    ~HintFinder() override { stop(); }

    /// Sends what it finds, unless it is stopped first.
    void find(const request::FindHint &wanted);
    void stop() { std::exchange(m_stop, {}).request_stop(); }

private:
    Send m_send;
    std::stop_source m_stop;
    Adviser m_adviser; ///< Only the worker uses it.
    QThreadPool m_worker;
};

} // namespace latchkey::player
