#pragma once

#include "player/input/send.h"
#include "playthrough/request.h"

#include <QPointer>
#include <QWidget>

namespace latchkey::player {

/// Pops up the verbs for one thing, as a menu or as a coin.
class VerbMenu
{
public:
    VerbMenu(Send send, QWidget &host)
        : m_send(std::move(send))
        , m_host(host)
    {}

    /// \a focused, which may be null, is where it opens if \a offer gives no place.
    void open(const request::OfferVerbs &offer, const QWidget *focused, Interface controls);
    void close();

private:
    Send m_send;
    QWidget &m_host;
    QPointer<QWidget> m_shown;
};

} // namespace latchkey::player
