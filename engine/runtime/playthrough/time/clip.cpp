#include "playthrough/time/clip.h"

namespace latchkey::playthrough {

void Clip::apply(Sprite &sprite, const Pictures &pictures)
{
    if (sprite.picture != m_picture) {
        const std::optional<Pictures::Shape> shape = pictures.shape(sprite.picture);
        m_picture = sprite.picture;
        m_frame = 0;
        m_lastFrame = shape ? shape->lastFrame.value_or(std::numeric_limits<int>::max()) : 0;
        schedule(pictures);
    }
    sprite.frame = m_frame;
}

void Clip::schedule(const Pictures &pictures)
{
    if (m_frame < m_lastFrame)
        m_untilNext.start(pictures.frameSeconds(m_picture, m_frame));
    else
        m_untilNext.stop();
}

// Frames for which there was no time are left out, so that the picture keeps its pace.
bool Clip::advance(double seconds, const Pictures &pictures)
{
    constexpr int longestLeap = 8;
    const int before = m_frame;
    while (m_frame - before < longestLeap) {
        const double left = m_untilNext.left().value_or(0);
        if (!m_untilNext.advance(seconds))
            break;
        seconds -= left;
        ++m_frame;
        schedule(pictures);
    }
    return m_frame != before;
}

} // namespace latchkey::playthrough
