#pragma once

#include <QWidget>

namespace latchkey::player {

/// Names what is under the pointer, or the command that a click would give.
class NameTag : public QWidget
{
    Q_OBJECT

public:
    explicit NameTag(QWidget *parent);

    /// Hides itself if \a text is empty.
    void setText(const QString &text);
    [[nodiscard]] QString text() const { return m_text; }
    /// It stands in the middle of that \a edge of \a room.
    void setPlace(const QRect &room, Qt::Edge edge);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void place();

    QString m_text;
    QRect m_room;
    Qt::Edge m_edge = Qt::TopEdge;
};

} // namespace latchkey::player
