#pragma once

#include "player/input/send.h"
#include "player/panels/inventorybar.h"
#include "player/stage/stageview.h"

class QLabel;

namespace latchkey::player {

/// Passes on what the mouse and fingers do over the stage and the inventory, and shows the cursor and a held
/// item.
class Pointer : public QObject
{
public:
    /// A held item is drawn on \a host, which holds both \a view and \a inventory.
    Pointer(Send send, StageView &view, InventoryBar &inventory, QWidget &host);

    void show(const View::Aim &aim);

    /// Returns where the pointer is, if the layout has changed under it since its place was last sent.
    [[nodiscard]] std::optional<input::PointerMoved> takeChange();
    /// Call this for a new game, so that takeChange() reports the place again.
    void forgetPlace() { m_lastSent.reset(); }
    /// Call this after a change of theme, so that the cursor is set again.
    void forgetCursor() { m_cursor.reset(); }
    /// On the screen. Nothing if the pointer is over neither the stage nor a slot.
    [[nodiscard]] std::optional<QPointF> position() const { return m_position; }
    [[nodiscard]] bool isFinger() const { return m_isFinger; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] input::PointerPlace placeAt(QPointF position) const;
    /// Returns the place at \a position, and records it as sent.
    input::PointerPlace moveTo(QPointF position);
    void showCursor(Cursor cursor);
    void showGhost(const View::Aim &aim);

    Send m_send;
    StageView &m_view;
    InventoryBar &m_inventory;
    QLabel *m_ghost;
    ThingId m_ghostItem;
    std::optional<QPointF> m_position; ///< On the screen.
    std::optional<input::PointerPlace> m_lastSent;
    bool m_isFinger = false;
    std::optional<Cursor> m_cursor;
};

} // namespace latchkey::player
