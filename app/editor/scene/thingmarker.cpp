#include "editor/scene/thingmarker.h"

#include <QFocusEvent>
#include <QPainter>

namespace latchkey::editor {

ThingMarker::ThingMarker(Project &project, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
{
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void ThingMarker::mark(const Address &address, const QRect &bounds, QPointF position)
{
    constexpr int margin = 7;
    m_address = address;
    setGeometry(bounds.adjusted(-margin, -margin, margin, margin));
    setAccessibleName(tr("%1 %2").arg(specOf(tagAt(address)).name, address.last().id));
    setAccessibleDescription(tr("At %1, %2").arg(position.x()).arg(position.y()));
}

void ThingMarker::focusInEvent(QFocusEvent *event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_project.select(m_address);
    QWidget::focusInEvent(event);
}

void ThingMarker::paintEvent(QPaintEvent * /*event*/)
{
    if (!hasFocus())
        return;
    QPainter painter(this);
    for (const QPen &pen : {QPen(Qt::black, 2), QPen(Qt::white, 2, Qt::DotLine)}) {
        painter.setPen(pen);
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

} // namespace latchkey::editor
