#include "player/panels/drawer.h"

#include "player/widgets/skin.h"

#include <QApplication>
#include <QEvent>
#include <QPainter>

namespace latchkey::player {

namespace {

constexpr int slideMilliseconds = 160;
constexpr int peekMilliseconds = 1600;
/// How near to the edge the mouse opens it, and how far beyond it the mouse may stray.
constexpr int reach = 10;
constexpr int slack = 24;

} // namespace

Drawer::Drawer(QWidget *parent)
    : QWidget(parent)
    , m_contents(new QBoxLayout(QBoxLayout::LeftToRight, this))
{
    m_contents->setContentsMargins(4, 4, 4, 4);
    m_contents->setSizeConstraint(QLayout::SetNoConstraint);
    // A slot that is removed gives its focus to the drawer, which passes it on to the parent.
    setFocusProxy(parent);
    parent->installEventFilter(this);
    installEventFilter(this);
    m_slide.setDuration(slideMilliseconds);
    m_slide.setEasingCurve(QEasingCurve::OutCubic);
    m_peek.setSingleShot(true);
    m_peek.callOnTimeout(this,
                         [this] { setOpen(underMouse() || isAncestorOf(QApplication::focusWidget())); });
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *from, const QWidget *to) {
        if (isAncestorOf(from) || isAncestorOf(to))
            setOpen(isAncestorOf(to));
    });
}

void Drawer::setEdge(Edge edge)
{
    m_edge = edge;
    m_contents->setDirection(edge <= Edge::Bottom ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    settle();
}

void Drawer::setOpen(bool isOpen)
{
    m_peek.stop();
    if (std::exchange(m_isOpen, isOpen) == isOpen)
        return;
    m_slide.stop();
    m_slide.setStartValue(geometry());
    m_slide.setEndValue(placeFor(isOpen ? thickness() : 0));
    m_slide.start();
}

void Drawer::peek()
{
    if (m_isOpen && !m_peek.isActive())
        return;
    setOpen(true);
    m_peek.start(peekMilliseconds);
}

void Drawer::followPointer(QPointF position, bool isFinger)
{
    if (std::exchange(m_pointer, position) == position)
        return;
    const QPoint point = parentWidget()->mapFromGlobal(position.toPoint());
    if (!isFinger && placeFor(reach).contains(point))
        setOpen(true);
    else if (!m_peek.isActive() && !placeFor(thickness()).marginsAdded(QMargins() + slack).contains(point))
        setOpen(false);
}

int Drawer::thickness() const
{
    return m_edge <= Edge::Bottom ? sizeHint().height() : sizeHint().width();
}

QRect Drawer::placeFor(int depth) const
{
    const QSize room = parentWidget()->size();
    const int hidden = depth - thickness();
    if (m_edge <= Edge::Bottom)
        return {0, m_edge == Edge::Top ? hidden : room.height() - depth, room.width(), thickness()};
    return {m_edge == Edge::Left ? hidden : room.width() - depth, 0, thickness(), room.height()};
}

void Drawer::settle()
{
    const QRect place = placeFor(m_isOpen ? thickness() : 0);
    if (m_slide.state() == QAbstractAnimation::Running)
        m_slide.setEndValue(place);
    else
        setGeometry(place);
}

bool Drawer::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == (watched == this ? QEvent::LayoutRequest : QEvent::Resize))
        settle();
    // Reopen if the pointer enters while the drawer is closing, since the stage gets no event for that.
    if (watched == this && event->type() == QEvent::Enter)
        setOpen(true);
    return false;
}

void Drawer::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintPanel(painter, rect(), *this);
}

} // namespace latchkey::player
