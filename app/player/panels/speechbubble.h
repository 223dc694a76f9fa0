#pragma once

#include "model/presentation.h"
#include "player/widgets/scrolling.h"

namespace latchkey::player {

/// A spoken line at its speaker, or a caption at the foot of the stage.
class SpeechBubble : public QWidget
{
    Q_OBJECT

public:
    explicit SpeechBubble(QWidget *parent);

    void setSpeechStyle(SpeechStyle style) { m_style = style; }
    /// In the window's units.
    [[nodiscard]] int portraitSide() const;
    /// \a name may be empty, \a colour invalid, and \a portrait null.
    void setWords(const QString &name, const QString &text, const QColor &colour,
                  const QImage &portrait = {});
    /// Stays within \a room, and points at \a speakersBox unless that is empty.
    void place(const QRect &room, const QRect &speakersBox);

signals:
    void clicked();

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] QMargins padding() const;
    void paintOutline(QPainter &painter) const;

    SpeechStyle m_style = SpeechStyle::Bubble;
    QImage m_portrait;
    TextPane *m_pane;
    QRect m_box;
    QPolygon m_tail;
};

} // namespace latchkey::player
