#include "player/input/controls.h"

#include <QApplication>

namespace latchkey::player {

Controls::Controls(Intent &intent, Presenter &presenter, const Panels &panels, QWidget &host)
    : m_intent(intent)
    , m_panels(panels)
    , m_host(host)
    , m_pointer(intent, panels.stage->view(), *panels.inventory, host)
    , m_keyboard(intent, presenter, panels.stage->choiceBox(), host)
{
    const auto offer = [this](ThingId thing, QPoint place) { offerVerbs(m_intent, thing, m_host, place); };
    connect(&panels.stage->spots(), &SpotLayer::activated, this, &Controls::activate);
    connect(panels.inventory.get(), &InventoryBar::activated, this, &Controls::activate);
    connect(&m_pointer, &Pointer::verbsWanted, this, offer);
    connect(&m_keyboard, &Keyboard::verbsWanted, this, offer);
    connect(&intent, &Intent::verbsWanted, this, &Controls::offerVerbsAtAim);

    connect(&presenter, &Presenter::phaseChanged, this, &Controls::refresh);
    connect(&m_pointer, &Pointer::moved, this, [this] {
        m_followsKeys = false;
        showAim();
    });
    // Queued, since these also come while the panels are turning to a new moment, and do not agree on it yet.
    connect(&intent, &Intent::changed, this, &Controls::refresh, Qt::QueuedConnection);
    connect(panels.inventory.get(), &InventoryBar::scrolled, this, &Controls::refresh, Qt::QueuedConnection);
    connect(qApp, &QApplication::focusChanged, this, [this] {
        m_followsKeys = m_keyboard.focused() != nullptr;
        QMetaObject::invokeMethod(this, &Controls::refresh, Qt::QueuedConnection);
    });
}

void Controls::activate(ThingId thing)
{
    const std::optional<QPointF> point = m_intent.affordances().wantsEveryClick()
                                             ? m_panels.stage->view().stage().pointOn(thing)
                                             : std::nullopt;
    m_intent.activate(thing, point ? std::optional(Point{point->x(), point->y()}) : std::nullopt);
}

void Controls::refresh()
{
    m_pointer.refresh();
    showAim();
}

void Controls::showAim()
{
    const Moment &moment = m_intent.moment();
    const ThingButton *focused = m_followsKeys ? m_keyboard.focused() : nullptr;
    const ThingId aim = focused ? focused->thing() : m_pointer.hovered();
    const bool isTarget = m_intent.item() && moment.reaches(aim) && !moment.world().definition(aim).secret;
    m_panels.stage->nameTag().setText(m_intent.describe(aim));
    m_panels.stage->spots().setLit(isTarget ? aim : ThingId{});
    m_panels.inventory->setMarks(m_intent.item(), isTarget ? aim : ThingId{});
}

void Controls::offerVerbsAtAim(ThingId thing)
{
    const QWidget *button = m_followsKeys ? m_keyboard.focused() : nullptr;
    offerVerbs(m_intent, thing, m_host,
               button ? button->mapToGlobal(button->rect().center()) : QCursor::pos());
}

} // namespace latchkey::player
