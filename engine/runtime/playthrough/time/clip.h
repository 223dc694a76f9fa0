#pragma once

#include "playthrough/time/countdown.h"
#include "scene/pictures.h"

namespace latchkey::playthrough {

/// Plays a picture that moves by itself, such as a GIF or an SWF.
class Clip
{
public:
    /// Sets the frame of \a sprite. A picture that stays goes on where it was, and another starts at its
    /// beginning.
    void apply(Sprite &sprite, const Pictures &pictures);

    /// Tells whether the frame has changed.
    bool advance(double seconds, const Pictures &pictures);
    [[nodiscard]] Delay delay() const { return m_untilNext.left(); }

private:
    void schedule(const Pictures &pictures);

    std::string m_picture;
    int m_frame = 0;
    int m_lastFrame = 0;
    Countdown m_untilNext;
};

} // namespace latchkey::playthrough
