#pragma once

#include "player/widgets/thingbutton.h"

namespace latchkey::player {

/// One stack of carried items.
class InventorySlot : public ThingButton
{
    Q_OBJECT

public:
    enum class Mark : std::uint8_t { None, Held, Lit };

    using ThingButton::ThingButton;

    /// \a icon is asked for only when the slot is painted; \a iconKey tells whether it has changed.
    void setContent(const QString &name, std::size_t count, const std::string &iconKey,
                    std::function<QImage()> icon);
    void setMark(Mark mark);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::function<QImage()> m_icon;
    std::string m_iconKey;
    std::size_t m_count = 1;
    Mark m_mark = Mark::None;
};

} // namespace latchkey::player
