#pragma once

#include "player/widgets/scrolling.h"
#include "playthrough/view.h"

#include <QPointer>

namespace latchkey::player {

/// A dialogue's choices, numbered, at the foot of the stage.
class ChoiceBox : public QWidget
{
    Q_OBJECT

public:
    /// It takes the focus only from within \a host, and not from another part of the window.
    ChoiceBox(QWidget &host, QWidget *parent);

    /// Hides itself if there are none, and then gives the focus back. A new round gets new buttons, so that a
    /// double click chooses once.
    void offer(const View::Choices &choices);
    void setRoom(const QRect &room);

signals:
    void chosen(std::size_t index);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void place();

    QWidget &m_host;
    QWidget *m_list;
    ScrollPane *m_pane;
    View::Choices m_choices;
    QRect m_room;
    QPointer<QWidget> m_focusBefore;
};

} // namespace latchkey::player
