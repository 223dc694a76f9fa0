#pragma once

#include "player/widgets/scrolling.h"

namespace latchkey::player {

/// A spoken line at its speaker, or a caption at the foot of the stage.
class SpeechBubble : public QWidget
{
    Q_OBJECT

public:
    explicit SpeechBubble(QWidget *parent);

    /// \a name may be empty, and \a colour invalid.
    void setWords(const QString &name, const QString &text, const QColor &colour);
    /// Stays within \a room, and points at \a speaker unless that is empty.
    void place(const QRect &room, const QRect &speaker);

signals:
    void clicked();

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    TextPane *m_pane;
    QRect m_box;
    QPolygon m_tail;
};

} // namespace latchkey::player
