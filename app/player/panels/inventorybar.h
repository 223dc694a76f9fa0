#pragma once

#include "player/stage/art.h"
#include "player/widgets/thingbutton.h"
#include "playthrough/view.h"

namespace latchkey::player {

class InventorySlot;

/// What the player carries, in stacks. It scrolls by arrows and wheel, and follows the focus.
class InventoryBar : public QWidget
{
    Q_OBJECT

public:
    InventoryBar(Art &art, QWidget *parent);

    void setOrientation(Qt::Orientation orientation);
    /// Scrolls to a new item.
    void showItems(const std::vector<View::Slot> &items);
    /// For another story: its items are not new ones, and its icons may differ under the same names.
    void forgetStory() { m_items.reset(); }
    /// The item that is about to be used, and the one that it would be used on. Either may be none.
    void setMarks(ThingId held, ThingId lit);

    /// Where the slots lie, and the mouse is received.
    [[nodiscard]] QWidget &strip() const { return *m_strip; }
    /// \a point is on the strip.
    [[nodiscard]] std::optional<std::size_t> slotAt(QPointF point) const;
    /// As a slot shows it.
    [[nodiscard]] QImage icon(const std::string &name) const { return m_art.icon(name); }
    /// Scrolls for as long as a drag rests on an arrow. Without a \a point, which is global, the drag is
    /// over.
    void dragOver(std::optional<QPointF> point);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void activated(latchkey::ThingId item);
    void scrolled();
    void itemAdded();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    [[nodiscard]] int side() const;
    [[nodiscard]] int pitch() const;
    /// Transposes \a box if the bar is vertical, so that the layout can be computed as if it were horizontal.
    [[nodiscard]] QRect oriented(const QRect &box) const;
    void setSlotCount(int count);
    void reveal(int slot);
    void scrollBy(int count);
    void arrange();

    Art &m_art;
    std::optional<std::vector<View::Slot>> m_items;
    Qt::Orientation m_orientation = Qt::Horizontal;
    QWidget *m_strip;
    Button *m_back;
    Button *m_forth;
    QList<InventorySlot *> m_slots;
    int m_first = 0;
    int m_room = 1; ///< How many slots fit.
    int m_wheel = 0;
};

} // namespace latchkey::player
