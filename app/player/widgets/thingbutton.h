#pragma once

#include "model/ids.h"
#include "player/widgets/button.h"

namespace latchkey::player {

/// Stands for a thing of the scene or the inventory, to the keyboard and to a screen reader.
/// The mouse passes through it: that is the Pointer's business.
class ThingButton : public Pressable
{
    Q_OBJECT

public:
    explicit ThingButton(QWidget *parent)
        : Pressable(parent)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    [[nodiscard]] ThingId thing() const { return m_thing; }
    void setThing(ThingId thing) { m_thing = thing; }

protected:
    void paintEvent(QPaintEvent * /*event*/) override {}

private:
    ThingId m_thing;
};

} // namespace latchkey::player
