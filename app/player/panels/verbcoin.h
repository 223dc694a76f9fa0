#pragma once

#include "player/input/send.h"
#include "playthrough/request.h"

#include <QPointer>
#include <QWidget>

namespace latchkey::player {

/// The verbs for one thing, in a ring round the pointer. It covers its parent, so that a press beside the
/// ring only closes it. It deletes itself then.
class VerbCoin : public QWidget
{
    Q_OBJECT

public:
    /// \a centre is in \a parent. The coin moves as far as it must to lie within that.
    VerbCoin(Send send, request::OfferVerbs offer, QPoint centre, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void choose(VerbId verb);

    Send m_send;
    request::OfferVerbs m_offer;
    QRect m_disc;
    int m_buttonSide;
    QList<QWidget *> m_buttons;
    QPointer<QWidget> m_focusBefore;
};

} // namespace latchkey::player
