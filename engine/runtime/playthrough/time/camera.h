#pragma once

#include "playthrough/time/countdown.h"
#include "scene/scene.h"

namespace latchkey::playthrough {

/// Chooses the part of the stage that is shown.
///
/// It keeps the hero within a dead zone, and moves exactly as far as the hero pushes that. Any smoothing
/// would depend on the length of each frame, and make the hero shake in the view.
class Camera
{
public:
    /// Shifts \a scene, which shows the whole stage of \a world, into the view, and returns where the stage
    /// then lies.
    Rect frame(Scene &scene, const World &world, Size view);

    /// Begins a move that the story has ordered. The camera stays there until endStorysMove().
    void begin(const cue::Camera &move);
    void endStorysMove();
    /// Moves the camera for the player. It stays there until returnToHero().
    void pan(Point offset);
    /// Glides so far that \a box, in the view's coordinates, is in the view.
    void reveal(const Rect &box);
    void returnToHero();
    /// Jumps to the end of a glide.
    void finish() { m_seconds = m_glideSeconds; }

    /// Whether the stage is larger than the view.
    [[nodiscard]] bool canMove() const { return m_room != Point(); }
    /// Whether frame() must be called again, though no time has passed.
    [[nodiscard]] bool isStale() const { return m_isStale; }
    /// Tells whether frame() would give something else.
    bool advance(double seconds);
    [[nodiscard]] Delay delay() const
    {
        return m_seconds < m_glideSeconds ? Delay(frameSeconds) : std::nullopt;
    }

private:
    void glide(double seconds);
    void followHero(const World &world);
    [[nodiscard]] Point goalIn(const Scene &scene) const;
    [[nodiscard]] Point onStage(Point corner) const;

    // Each point is the top left corner of a view.
    Point m_corner;
    Point m_following;
    std::optional<Point> m_panned;
    std::optional<cue::Camera> m_move;
    Point m_glideStart;
    double m_seconds = 0;
    double m_glideSeconds = 0;

    Size m_view;
    Point m_room; ///< The furthest corner.
    LocationId m_location;
    bool m_isStale = false;
};

/// What the player sees on entering the current location, with the hero where \a world has it.
[[nodiscard]] Scene sceneAroundHero(const World &world, const Pictures &pictures);

} // namespace latchkey::playthrough
