#pragma once

#include "player/input/send.h"
#include "playthrough/request.h"

#include <QMenu>
#include <QPointer>

namespace latchkey::player {

/// Pops up the verbs for one thing.
class VerbMenu
{
public:
    VerbMenu(Send send, QWidget &host)
        : m_send(std::move(send))
        , m_host(host)
    {}

    /// \a focused, which may be null, is where it opens if \a offer gives no place.
    void open(const request::OfferVerbs &offer, const QWidget *focused);
    void close();

private:
    Send m_send;
    QWidget &m_host;
    QPointer<QMenu> m_menu;
};

} // namespace latchkey::player
