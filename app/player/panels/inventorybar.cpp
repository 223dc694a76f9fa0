#include "player/panels/inventorybar.h"

#include "player/panels/inventoryslot.h"
#include "player/tr.h"
#include "player/widgets/skin.h"

#include <QPainter>
#include <QWheelEvent>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

constexpr int gap = 6;
constexpr int margin = 10;

} // namespace

InventoryBar::InventoryBar(Art &art, QWidget *parent)
    : QWidget(parent)
    , m_art(art)
    , m_strip(new QWidget(this))
    , m_back(new Button({}, {}, Button::Look::IconOnly, this))
    , m_forth(new Button({}, {}, Button::Look::IconOnly, this))
{
    for (const auto &[arrow, way] : {std::pair{m_back, -1}, std::pair{m_forth, 1}}) {
        arrow->setFocusPolicy(Qt::NoFocus);
        arrow->setAutoRepeat(true);
        arrow->setAutoRepeatInterval(180);
        connect(arrow, &Button::clicked, this, [this, way = way] { scrollBy(way); });
    }
}

void InventoryBar::setOrientation(Qt::Orientation orientation)
{
    m_orientation = orientation;
    const bool across = orientation == Qt::Horizontal;
    setSizePolicy(across ? QSizePolicy::Expanding : QSizePolicy::Fixed,
                  across ? QSizePolicy::Fixed : QSizePolicy::Expanding);
    setAccessibleName(Tr::tr("Inventory"));
    m_back->setIconName(across ? u"left"_s : u"up"_s);
    m_back->setLabel(Tr::tr("Earlier items"));
    m_forth->setIconName(across ? u"right"_s : u"down"_s);
    m_forth->setLabel(Tr::tr("Later items"));
    updateGeometry();
    arrange();
}

void InventoryBar::showItems(const std::vector<View::Slot> &items)
{
    if (m_items == items)
        return;
    const bool isNewStory = !std::exchange(m_items, items);
    const qsizetype countBefore = m_slots.size();
    setSlotCount(static_cast<int>(items.size()));
    for (int index = 0; const View::Slot &stack : items) {
        InventorySlot &slot = *m_slots[index++];
        slot.setThing(stack.item);
        slot.setContent(QString::fromStdString(stack.name), stack.count, stack.icon,
                        [this, name = stack.icon] { return icon(name); });
    }

    if (m_slots.size() != countBefore || isNewStory)
        arrange();
    if (m_slots.size() > countBefore && !isNewStory) {
        reveal(static_cast<int>(m_slots.size()) - 1);
        emit itemAdded();
    }
}

void InventoryBar::setSlotCount(int count)
{
    while (m_slots.size() < count) {
        auto *slot = new InventorySlot(m_strip);
        connect(slot, &InventorySlot::clicked, this, [this, slot] { emit activated(slot->thing()); });
        connect(slot, &InventorySlot::focusChanged, this, [this, index = m_slots.size()](bool hasFocus) {
            if (hasFocus)
                reveal(static_cast<int>(index));
        });
        m_slots += slot;
        slot->show();
    }
    while (m_slots.size() > count) {
        InventorySlot *slot = m_slots.takeLast();
        if (slot->hasFocus())
            (m_slots.isEmpty() ? parentWidget() : m_slots.last())->setFocus();
        discard(slot);
    }
}

void InventoryBar::setMarks(ThingId held, ThingId lit)
{
    using enum InventorySlot::Mark;
    for (InventorySlot *slot : std::as_const(m_slots))
        slot->setMark(slot->thing() == held ? Held : (slot->thing() == lit ? Lit : None));
}

std::optional<std::size_t> InventoryBar::slotAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        m_slots, [&](const InventorySlot *slot) { return QRectF(slot->geometry()).contains(point); });
    return found != m_slots.end() && QRectF(m_strip->rect()).contains(point)
               ? std::optional<std::size_t>(found - m_slots.begin())
               : std::nullopt;
}

void InventoryBar::dragOver(std::optional<QPointF> point)
{
    for (Button *arrow : {m_back, m_forth})
        arrow->setDown(point && arrow->isVisible()
                       && arrow->geometry().contains(mapFromGlobal(point->toPoint())));
}

int InventoryBar::side() const
{
    return em(*this, 1.5) + 34;
}

int InventoryBar::pitch() const
{
    return side() + gap;
}

QSize InventoryBar::sizeHint() const
{
    return oriented({0, 0, 3 * pitch(), side() + 2 * margin}).size();
}

QRect InventoryBar::oriented(const QRect &box) const
{
    return m_orientation == Qt::Horizontal ? box : QRect(box.topLeft().transposed(), box.size().transposed());
}

void InventoryBar::reveal(int slot)
{
    scrollBy(std::clamp(m_first, slot + 1 - m_room, slot) - m_first);
}

void InventoryBar::scrollBy(int count)
{
    if (count == 0)
        return;
    m_first += count;
    arrange();
    emit scrolled();
}

void InventoryBar::arrange()
{
    const int length = oriented(rect()).width();
    const int count = static_cast<int>(m_slots.size());
    const bool overflows = count * pitch() - gap > length - 2 * margin;
    const int arrow = overflows ? side() * 2 / 3 : 0;
    m_room = std::max(1, (length - 2 * (margin + arrow) + gap) / pitch());
    m_first = std::clamp(m_first, 0, std::max(0, count - m_room));

    const int used = m_room * pitch() - gap;
    const int start = (length - used) / 2;
    m_strip->setGeometry(oriented({start, margin, used, side()}));
    m_back->setGeometry(oriented({start - arrow - gap, margin, arrow, side()}));
    m_forth->setGeometry(oriented({start + used + gap, margin, arrow, side()}));
    m_back->setVisible(overflows);
    m_forth->setVisible(overflows);
    m_back->setEnabled(m_first > 0);
    m_forth->setEnabled(m_first + m_room < count);
    for (int index = 0; index < count; ++index)
        m_slots[index]->setGeometry(oriented({(index - m_first) * pitch(), 0, side(), side()}));
    update();
}

void InventoryBar::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void InventoryBar::paintEvent(QPaintEvent * /*event*/)
{
    // The icon size is set here, because a repaint is the only sign of a new pixel ratio. The slots are
    // painted after this.
    constexpr double iconShare = 0.78;
    m_art.setIconSize(qRound(side() * iconShare), devicePixelRatio());

    QPainter painter(this);
    painter.translate(m_strip->pos());
    for (int index = static_cast<int>(m_slots.size()) - m_first; index < m_room; ++index) {
        const QRect box = oriented({index * pitch(), 0, side(), side()});
        if (!paintSkin(painter, box, *this, SkinPart::Slot))
            paintBox(painter, box, palette().base().color(), Qt::transparent);
    }
}

void InventoryBar::wheelEvent(QWheelEvent *event)
{
    m_wheel += event->angleDelta().x() + event->angleDelta().y();
    scrollBy(-m_wheel / QWheelEvent::DefaultDeltasPerStep);
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
}

} // namespace latchkey::player
