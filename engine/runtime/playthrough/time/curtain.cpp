#include "playthrough/time/curtain.h"

#include "scene/frames.h"

namespace latchkey::playthrough {

void Curtain::Tween::moveTo(double target, double seconds)
{
    goal = target;
    secondsLeft = seconds;
    advance(0);
}

void Curtain::Tween::advance(double seconds)
{
    const bool arrives = !(seconds < secondsLeft);
    value = arrives ? goal : std::lerp(value, goal, seconds / secondsLeft);
    secondsLeft = arrives ? 0 : secondsLeft - seconds;
}

void Curtain::fade(const cue::Fade &fade)
{
    if (!fade.out)
        m_darkness.value = 1;
    m_darkness.moveTo(fade.out ? 1 : 0, fade.seconds);
}

void Curtain::cover(const cue::Still &still)
{
    for (Cover &earlier : m_covers)
        earlier.opacity.moveTo(earlier.opacity.value, 0);
    m_covers.push_back({.still = still, .clock = {PoseTimeline(still.picture)}});
    m_covers.back().opacity.moveTo(1, still.fadeSeconds);
    dropUnseenCovers();
}

void Curtain::endCue()
{
    m_darkness.moveTo(m_darkness.goal, 0);
    if (m_covers.empty())
        return;
    m_covers.erase(m_covers.begin(), m_covers.end() - 1);
    Cover &top = m_covers.back();
    top.clock.timeline = {};
    if (top.opacity.goal > 0)
        top.opacity.moveTo(0, top.still.fadeSeconds);
    dropUnseenCovers();
}

void Curtain::lift()
{
    constexpr double seconds = 0.4;
    if (m_darkness.value > 0 && !m_darkness.isMoving())
        m_darkness.moveTo(0, seconds);
}

void Curtain::dropUnseenCovers()
{
    if (!m_covers.empty() && !m_covers.back().opacity.isMoving())
        m_covers.erase(m_covers.begin(), m_covers.end() - (m_covers.back().opacity.value > 0 ? 1 : 0));
}

View::Curtain Curtain::compose(Size stageSize, const Pictures &pictures)
{
    View::Curtain curtain{m_darkness.value};
    for (Cover &cover : m_covers) {
        Sprite &sprite = curtain.stills.emplace_back(
            backdropOf(pictureOf(cover.still.picture, cover.clock.seconds), stageSize, pictures));
        sprite.kind = Sprite::Kind::Still;
        sprite.opacity = cover.opacity.value;
        cover.clip.apply(sprite, pictures);
    }
    return curtain;
}

bool Curtain::advance(double seconds, const Pictures &pictures)
{
    bool hasChanged = m_darkness.isMoving();
    m_darkness.advance(seconds);
    for (Cover &cover : m_covers) {
        hasChanged |= cover.opacity.isMoving();
        cover.opacity.advance(seconds);
        hasChanged |= cover.clock.advance(seconds);
        hasChanged |= cover.clip.advance(seconds, pictures);
    }
    dropUnseenCovers();
    return hasChanged;
}

Delay Curtain::delay() const
{
    const auto delayOf = [](const Tween &tween) {
        return tween.isMoving() ? Delay(frameSeconds) : std::nullopt;
    };
    Delay first = delayOf(m_darkness);
    for (const Cover &cover : m_covers)
        first = soonest({first, delayOf(cover.opacity), cover.clock.delay(), cover.clip.delay()});
    return first;
}

} // namespace latchkey::playthrough
