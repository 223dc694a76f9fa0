#pragma once

#include "player/flow/intent.h"
#include "player/panels/inventorybar.h"
#include "player/stage/stageview.h"

class QLabel;

namespace latchkey::player {

/// Reads the mouse, and fingers, over the stage and the inventory: hovering, clicks, drags and long presses.
class Pointer : public QObject
{
    Q_OBJECT

public:
    /// A dragged item is drawn on \a host, which holds both \a view and \a inventory.
    Pointer(Intent &intent, StageView &view, InventoryBar &inventory, QWidget &host);

    [[nodiscard]] ThingId hovered() const { return m_hovered; }
    /// None unless it rests on the stage.
    [[nodiscard]] std::optional<Point> stagePoint() const
    {
        return m_position ? onStage(*m_position) : std::nullopt;
    }
    /// Works out what is under the pointer, and its shape, without waiting for it to move.
    void refresh();

signals:
    /// After a refresh().
    void moved();
    void verbsWanted(latchkey::ThingId thing, QPoint position);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// A button that is down, and whose release will still mean something.
    struct Press
    {
        Qt::MouseButton button;
        QPointF position;
        ThingId thing;
        bool clicks = true;
        bool isDrag = false;
    };

    void moveTo(std::optional<QPointF> position);
    void press(const QMouseEvent &event);
    void beginDragIfFar(QPointF position);
    void release();
    void click(const Press &press);
    void holdDown();
    [[nodiscard]] bool acceptsSecondClick() const;
    [[nodiscard]] ThingId thingAt(QPointF position) const;
    [[nodiscard]] std::optional<Point> onStage(QPointF position) const;
    void showCursor();
    void showGhost();

    Intent &m_intent;
    StageView &m_view;
    InventoryBar &m_inventory;
    QLabel *m_ghost;
    ThingId m_ghostItem;

    std::optional<QPointF> m_position; ///< On the screen, like all positions here.
    bool m_isFinger = false;
    ThingId m_hovered;
    Cursor m_cursor = Cursor::Automatic;
    std::optional<Press> m_press;
    QTimer m_longPress;
    ThingId m_lastClicked;
    bool m_lastClickAdvanced = false;
};

} // namespace latchkey::player
