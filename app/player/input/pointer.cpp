#include "player/input/pointer.h"

#include "media/painting/qtgeometry.h"
#include "player/widgets/themepictures.h"

#include <QLabel>
#include <QMouseEvent>

namespace latchkey::player {

namespace {

input::Button buttonOf(const QMouseEvent &event)
{
    switch (event.button()) {
    case Qt::LeftButton:
        return input::Button::Left;
    case Qt::RightButton:
        return input::Button::Right;
    case Qt::MiddleButton:
        return input::Button::Middle;
    default:
        return input::Button::Other;
    }
}

} // namespace

Pointer::Pointer(Send send, StageView &view, InventoryBar &inventory, QWidget &host)
    : m_send(std::move(send))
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
}

bool Pointer::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto mouse = [event]() -> const QMouseEvent & { return static_cast<const QMouseEvent &>(*event); };
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        m_isFinger = mouse().device()->type() == QInputDevice::DeviceType::TouchScreen;
        m_send(input::PointerPressed{.place = moveTo(mouse().globalPosition()),
                                     .button = buttonOf(mouse()),
                                     .isFinger = m_isFinger,
                                     .isSecondClick = event->type() == QEvent::MouseButtonDblClick,
                                     .isChord = mouse().buttons() != mouse().button()});
        return true;
    case QEvent::MouseButtonRelease: {
        const input::PointerPlace place = moveTo(mouse().globalPosition());
        // Unlike a mouse, a finger has no position once it is lifted.
        if (m_isFinger)
            m_position.reset();
        m_send(input::PointerReleased{place, buttonOf(mouse())});
        return true;
    }
    case QEvent::MouseMove:
    case QEvent::Enter:
        m_send(input::PointerMoved{moveTo(static_cast<const QSinglePointEvent *>(event)->globalPosition())});
        return event->type() == QEvent::MouseMove;
    case QEvent::Leave:
        m_position.reset();
        m_lastSent.reset();
        m_send(input::PointerMoved());
        return false;
    default:
        return false;
    }
}

input::PointerPlace Pointer::placeAt(QPointF position) const
{
    return {.screen = fromQt(position),
            .stage = fromQt(m_view.toStage(m_view.viewport()->mapFromGlobal(position))),
            .scale = m_view.transform().m11(),
            .slot = m_inventory.slotAt(m_inventory.strip().mapFromGlobal(position))};
}

input::PointerPlace Pointer::moveTo(QPointF position)
{
    m_position = position;
    return m_lastSent.emplace(placeAt(position));
}

std::optional<input::PointerMoved> Pointer::takeChange()
{
    const std::optional<input::PointerPlace> place =
        m_position ? std::optional(placeAt(*m_position)) : std::nullopt;
    return std::exchange(m_lastSent, place) == place ? std::nullopt
                                                     : std::optional(input::PointerMoved{place});
}

void Pointer::show(const View::Aim &aim)
{
    m_inventory.dragOver(aim.isDragging ? m_position : std::nullopt);
    showCursor(aim.cursor);
    showGhost(aim);
}

void Pointer::showCursor(Cursor cursor)
{
    if (std::exchange(m_cursor, cursor) == cursor)
        return;
    const QCursor shape = cursorOf(m_view, cursor);
    m_view.viewport()->setCursor(shape);
    m_inventory.strip().setCursor(shape);
}

void Pointer::showGhost(const View::Aim &aim)
{
    const ThingId item = m_position && !aim.itemIcon.empty() ? aim.item : ThingId{};
    if (std::exchange(m_ghostItem, item) != item && item) {
        m_ghost->setPixmap(QPixmap::fromImage(m_inventory.icon(aim.itemIcon)));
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
