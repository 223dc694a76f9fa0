#pragma once

#include "model/presentation.h"

#include <QBoxLayout>
#include <QPropertyAnimation>
#include <QTimer>
#include <QWidget>

namespace latchkey::player {

/// A panel that slides in over an edge of its parent. It opens when the mouse comes to that edge or the focus
/// comes into it, and shuts when they have left.
class Drawer : public QWidget
{
    Q_OBJECT

public:
    explicit Drawer(QWidget *parent);

    [[nodiscard]] QBoxLayout &contents() const { return *m_contents; }
    [[nodiscard]] bool isOpen() const { return m_isOpen; }

    void setEdge(Edge edge);
    void setOpen(bool isOpen);
    /// Opens for a moment, to show something new.
    void peek();
    /// \a position is on the screen. A finger only shuts it, since it would otherwise open for a tap at the
    /// edge.
    void followPointer(QPointF position, bool isFinger);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// In the parent. \a depth is how much of it shows.
    [[nodiscard]] QRect placeFor(int depth) const;
    [[nodiscard]] int thickness() const;
    void settle();

    QBoxLayout *m_contents;
    QPropertyAnimation m_slide{this, "geometry"};
    QTimer m_peek;
    Edge m_edge = Edge::Top;
    QPointF m_pointer;
    bool m_isOpen = false;
};

} // namespace latchkey::player
