#include "playthrough/time/camera.h"

#include "model/maths.h"
#include "playthrough/time/easing.h"

#include <algorithm>
#include <cmath>

namespace latchkey::playthrough {

namespace {

constexpr double returnSeconds = 0.5;

} // namespace

Rect Camera::frame(Scene &scene, const World &world, Size view)
{
    const Size stage = std::exchange(scene.size, view);
    m_view = view;
    m_room = {stage.width - view.width, stage.height - view.height};
    m_isStale = false;
    followHero(world);

    const double share = m_seconds < m_glideSeconds ? eased(Easing::InOut, m_seconds / m_glideSeconds) : 1;
    const Point goal = onStage(goalIn(scene));
    m_corner = share < 1 ? onStage(m_glideStart + (goal - m_glideStart) * share) : goal;
    if (m_corner != Point()) {
        scene.background.moveBy(scene.background.scroll = m_corner * -1);
        // A hero who carries the camera along must keep still in the view, and so must what rides on it.
        std::vector<ThingId> still;
        if (world.hero() && m_corner == m_following) {
            still = world.ridersOf(world.hero());
            still.push_back(world.hero());
        }
        for (Sprite &sprite : scene.sprites) {
            const Point shift = m_corner * -world.parallaxOf(sprite.thing, m_location);
            sprite.moveBy(shift);
            if (std::ranges::count(still, sprite.thing) == 0)
                sprite.scroll = sprite.scroll + shift;
        }
    }
    return {0 - m_corner.x, 0 - m_corner.y, stage.width, stage.height};
}

void Camera::followHero(const World &world)
{
    constexpr Point whereFeetBelong{0.5, 0.7};
    constexpr double deadZone = 0.05;
    constexpr double longestStep = 0.15;
    const Point feet = world.hero() ? world.position(world.hero()) : Point();
    const Point centred = feet - Point{m_view.width * whereFeetBelong.x, m_view.height * whereFeetBelong.y};
    if (std::exchange(m_location, world.state().location) != world.state().location) {
        m_corner = m_glideStart = m_following = onStage(centred);
        m_panned.reset();
        return;
    }
    const Point slack{m_view.width * deadZone, m_view.height * deadZone};
    const Point pushed = onStage({maths::clamp(m_following.x, centred.x - slack.x, centred.x + slack.x),
                                  maths::clamp(m_following.y, centred.y - slack.y, centred.y + slack.y)});
    // The hero has not walked there: it was put there, or is another one.
    if ((pushed - m_following).length() > m_view.width * longestStep && !m_move && !m_panned)
        glide(returnSeconds);
    m_following = pushed;
}

Point Camera::goalIn(const Scene &scene) const
{
    if (!m_move)
        return m_panned.value_or(m_following);
    const Point half{m_view.width / 2, m_view.height / 2};
    if (const Sprite *target = scene.find(m_move->target))
        return target->box().centre() - half;
    return {m_move->x ? *m_move->x - half.x : m_following.x, m_move->y ? *m_move->y - half.y : m_following.y};
}

Point Camera::onStage(Point corner) const
{
    return {maths::clamp(corner.x, 0, m_room.x), maths::clamp(corner.y, 0, m_room.y)};
}

void Camera::begin(const cue::Camera &move)
{
    m_move = move;
    m_panned.reset();
    glide(move.seconds);
}

void Camera::endStorysMove()
{
    if (const std::optional<cue::Camera> move = std::exchange(m_move, std::nullopt);
        move && (move->target || move->x || move->y))
        glide(returnSeconds);
}

void Camera::pan(Point offset)
{
    m_corner = onStage(m_corner + offset);
    m_panned = m_corner;
    glide(0);
}

void Camera::reveal(const Rect &box)
{
    const Point offset{maths::clamp(0, box.right() - m_view.width, box.x),
                       maths::clamp(0, box.bottom() - m_view.height, box.y)};
    if (onStage(m_corner + offset) != m_corner && !Rect::of(m_view).contains(box.centre())) {
        m_panned = onStage(m_corner + offset);
        glide(returnSeconds);
    }
}

void Camera::returnToHero()
{
    if (std::exchange(m_panned, std::nullopt))
        glide(returnSeconds);
}

void Camera::glide(double seconds)
{
    m_glideStart = m_corner;
    m_seconds = 0;
    m_glideSeconds = seconds;
    m_isStale = true;
}

bool Camera::advance(double seconds)
{
    const bool glides = m_seconds < m_glideSeconds;
    m_seconds += glides ? seconds : 0;
    return glides;
}

Scene sceneAroundHero(const World &world, const Pictures &pictures)
{
    Scene scene = sceneOf(world, pictures);
    Camera().frame(scene, world, viewSizeOf(world, pictures));
    alignToPixels(scene, world.story());
    return scene;
}

} // namespace latchkey::playthrough
