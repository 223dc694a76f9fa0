#include "playthrough/time/animator.h"

#include "playthrough/time/easing.h"
#include "scene/frames.h"

namespace latchkey::playthrough {

namespace {

/// How far the thing still is from where the world has it.
Point offsetOf(const World &world, const cue::Glide &glide, double seconds)
{
    constexpr double furthest = 1e6;
    const Point whole = glide.from - world.position(glide.thing);
    const double rest = 1 - eased(glide.easing, std::min(seconds / glide.seconds, 1.0));
    return std::abs(whole.x) + std::abs(whole.y) < furthest ? Point{whole.x * rest, whole.y * rest} : Point();
}

} // namespace

Scene Animator::compose(const World &world, const Pictures &pictures, const Crowd &crowd, const Cue *cue,
                        double cueSeconds)
{
    const auto *line = cue ? std::get_if<cue::Line>(&cue->what) : nullptr;
    const auto *glide = cue ? std::get_if<cue::Glide>(&cue->what) : nullptr;
    m_isGliding = glide != nullptr;

    Scene scene{stageSizeOf(world, pictures), backgroundOf(world, pictures)};
    m_background.apply(scene.background, pictures);

    const std::vector<ThingId> riders = glide ? world.ridersOf(glide->thing) : std::vector<ThingId>();
    auto earlier = std::exchange(m_actors, {});
    for (const ThingId thing : world.drawn()) {
        using enum Stance::Activity;
        const std::optional<double> walked = crowd.secondsWalked(thing);
        const Stance stance =
            stanceOf(world, thing, walked ? Walk : (line && line->speaker == thing ? Talk : Stand));
        m_actors.insert(earlier.extract(thing));
        Actor &actor = m_actors[thing];
        const double firstFrame = world.number(thing, Property::frame);
        if (actor.pose != stance.pose || actor.firstFrame != firstFrame) {
            actor.pose = stance.pose;
            actor.firstFrame = firstFrame;
            actor.clock = {stance.pose ? timelineOf(world, thing, *stance.pose) : PoseTimeline()};
        }
        Sprite &sprite = scene.sprites.emplace_back(
            spriteOf(world, thing, stance, walked.value_or(actor.clock.seconds), pictures));
        actor.clip.apply(sprite, pictures);
        if (glide && (glide->thing == thing || std::ranges::count(riders, thing) > 0))
            sprite.moveBy(offsetOf(world, *glide, cueSeconds));
    }
    return scene;
}

bool Animator::advance(double seconds, const Pictures &pictures)
{
    bool hasChanged = m_background.advance(seconds, pictures) || m_isGliding;
    for (auto &[thing, actor] : m_actors) {
        hasChanged |= actor.clock.advance(seconds);
        hasChanged |= actor.clip.advance(seconds, pictures);
    }
    return hasChanged;
}

Delay Animator::delay() const
{
    Delay first = m_isGliding ? Delay(frameSeconds) : m_background.delay();
    for (const auto &[thing, actor] : m_actors)
        first = soonest({first, actor.clock.delay(), actor.clip.delay()});
    return first;
}

} // namespace latchkey::playthrough
