#include "player/input/pointer.h"

#include "player/icons.h"

#include <QApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QStyleHints>

namespace latchkey::player {

Pointer::Pointer(Intent &intent, StageView &view, InventoryBar &inventory, QWidget &host)
    : m_intent(intent)
    , m_view(view)
    , m_inventory(inventory)
    , m_ghost(new QLabel(&host))
{
    m_ghost->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_ghost->hide();
    for (QWidget *surface : {view.viewport(), &inventory.strip()}) {
        surface->setMouseTracking(true);
        surface->installEventFilter(this);
    }
    m_longPress.setSingleShot(true);
    m_longPress.setInterval(QGuiApplication::styleHints()->mousePressAndHoldInterval());
    connect(&m_longPress, &QTimer::timeout, this, &Pointer::holdDown);
}

bool Pointer::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto mouse = [event]() -> const QMouseEvent & { return static_cast<const QMouseEvent &>(*event); };
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(mouse());
        return true;
    case QEvent::MouseMove:
        beginDragIfFar(mouse().globalPosition());
        moveTo(mouse().globalPosition());
        return true;
    case QEvent::MouseButtonRelease:
        moveTo(mouse().globalPosition());
        if (m_press && m_press->button == mouse().button())
            release();
        return true;
    case QEvent::Enter:
        moveTo(static_cast<const QEnterEvent *>(event)->globalPosition());
        return false;
    case QEvent::Leave:
        moveTo(std::nullopt);
        return false;
    default:
        return false;
    }
}

void Pointer::moveTo(std::optional<QPointF> position)
{
    m_position = position;
    refresh();
    emit moved();
}

void Pointer::press(const QMouseEvent &event)
{
    m_isFinger = event.device()->type() == QInputDevice::DeviceType::TouchScreen;
    if (m_press && m_press->isDrag)
        m_intent.cancel();
    m_press.reset();
    moveTo(event.globalPosition());
    if (event.buttons() != event.button())
        return;
    // A drag may follow a click at once; only the click itself must not count twice.
    m_press = {.button = event.button(),
               .position = event.globalPosition(),
               .thing = m_hovered,
               .clicks = event.type() != QEvent::MouseButtonDblClick || acceptsSecondClick()};
    if (m_isFinger && m_hovered && m_intent.canAct())
        m_longPress.start();
}

bool Pointer::acceptsSecondClick() const
{
    if (m_intent.isWaiting())
        return m_lastClickAdvanced;
    const Moment &moment = m_intent.moment();
    if (m_lastClickAdvanced || !moment)
        return false;
    return moment.story->story.config.realTime
           || (m_hovered && m_hovered == m_lastClicked && moment.world().definition(m_hovered).everyClick);
}

void Pointer::beginDragIfFar(QPointF position)
{
    if (!m_press || m_press->isDrag
        || (position - m_press->position).manhattanLength() < QApplication::startDragDistance())
        return;
    m_longPress.stop();
    if (m_press->button == Qt::LeftButton && m_intent.canAct() && m_intent.moment().carries(m_press->thing)) {
        m_intent.hold(m_press->thing);
        m_press->isDrag = true;
    }
}

void Pointer::release()
{
    const Press press = *std::exchange(m_press, std::nullopt);
    m_longPress.stop();
    if (press.isDrag && m_hovered)
        m_intent.apply(Verb::useWith, m_hovered);
    else if (press.isDrag)
        m_intent.cancel();
    else if (press.clicks)
        click(press);
    if (m_isFinger)
        moveTo(std::nullopt);
}

void Pointer::click(const Press &press)
{
    m_lastClicked = press.thing;
    m_lastClickAdvanced = m_intent.isWaiting();
    if (press.button == Qt::LeftButton) {
        m_intent.activate(press.thing, onStage(press.position));
    } else if (press.button == Qt::RightButton && m_intent.verb()) {
        m_intent.cancel();
    } else if (press.button == Qt::RightButton) {
        m_intent.apply(Verb::look, press.thing);
    } else if (press.button == Qt::MiddleButton) {
        emit verbsWanted(press.thing, press.position.toPoint());
    }
}

void Pointer::holdDown()
{
    if (const std::optional<Press> press = std::exchange(m_press, std::nullopt))
        emit verbsWanted(press->thing, press->position.toPoint());
}

ThingId Pointer::thingAt(QPointF position) const
{
    if (const ThingId item = m_inventory.thingAt(m_inventory.strip().mapFromGlobal(position)))
        return item;
    // A story that hears where each click falls gets the same thing as `click at` would.
    const double reach = m_intent.affordances().wantsEveryClick() ? 0 : (m_isFinger ? 14 : 4);
    return m_view.thingAt(m_view.viewport()->mapFromGlobal(position), reach);
}

std::optional<Point> Pointer::onStage(QPointF position) const
{
    const QPointF point = m_view.toStage(m_view.viewport()->mapFromGlobal(position));
    return m_view.sceneRect().contains(point) ? std::optional(Point{point.x(), point.y()}) : std::nullopt;
}

void Pointer::refresh()
{
    if (m_press && m_press->isDrag && m_intent.item() != m_press->thing)
        m_press.reset();
    m_hovered = m_position ? thingAt(*m_position) : ThingId{};
    m_inventory.dragOver(m_press && m_press->isDrag ? m_position : std::nullopt);
    showCursor();
    showGhost();
}

void Pointer::showCursor()
{
    Cursor cursor = Cursor::Automatic;
    if (m_hovered && m_intent.canAct()) {
        const World world = m_intent.moment().world();
        const bool isAimedAt = m_intent.verb() && !world.definition(m_hovered).secret;
        cursor = isAimedAt || m_intent.moment().carries(m_hovered)
                     ? Cursor::Hand
                     : m_intent.affordances().cursor(world, m_hovered);
    }
    if (std::exchange(m_cursor, cursor) == cursor)
        return;
    const QCursor shape = cursor == Cursor::Exit
                              ? exitCursor(m_view.devicePixelRatio())
                              : QCursor(cursor == Cursor::Hand ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_view.viewport()->setCursor(shape);
    m_inventory.strip().setCursor(shape);
}

void Pointer::showGhost()
{
    const ThingId item = m_position ? m_intent.item() : ThingId{};
    if (std::exchange(m_ghostItem, item) != item && item) {
        m_ghost->setPixmap(QPixmap::fromImage(m_inventory.iconOf(item)));
        m_ghost->adjustSize();
        m_ghost->raise();
    }
    // Above and left of the pointer, where it neither hides the target nor is hidden by a finger.
    const QPoint offset = m_ghost->rect().bottomRight() * 0.85;
    if (item)
        m_ghost->move(m_ghost->parentWidget()->mapFromGlobal(m_position->toPoint()) - offset);
    m_ghost->setVisible(static_cast<bool>(item));
}

} // namespace latchkey::player
