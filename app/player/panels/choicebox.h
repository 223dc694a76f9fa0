#pragma once

#include "player/widgets/scrolling.h"

#include <QPointer>

namespace latchkey::player {

/// A dialogue's choices, numbered, at the foot of the stage.
class ChoiceBox : public QWidget
{
    Q_OBJECT

public:
    explicit ChoiceBox(QWidget *parent);

    /// Hides itself if there are none, and then gives the focus back.
    void offer(const QStringList &choices);
    /// Tells whether there is such a choice.
    bool choose(std::size_t index);
    void setRoom(const QRect &room);

signals:
    void chosen(std::size_t index);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void place();

    QWidget *m_list;
    ScrollPane *m_pane;
    QStringList m_choices;
    QRect m_room;
    QPointer<QWidget> m_focusBefore;
};

} // namespace latchkey::player
