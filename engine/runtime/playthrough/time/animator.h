#pragma once

#include "playthrough/time/clip.h"
#include "playthrough/time/crowd.h"
#include "playthrough/time/poseclock.h"
#include "scene/scene.h"

namespace latchkey::playthrough {

/// Moves what the game's state says nothing about: the frames of poses, the frames of moving pictures, a
/// speaker's mouth and a glide.
class Animator
{
public:
    /// The scene as it looks now. \a cue, which may be null, has been showing for \a cueSeconds.
    [[nodiscard]] Scene compose(const World &world, const Pictures &pictures, const Crowd &crowd,
                                const Cue *cue, double cueSeconds);

    /// Tells whether compose() would give another scene.
    bool advance(double seconds, const Pictures &pictures);
    [[nodiscard]] Delay delay() const;

private:
    struct Actor
    {
        const Pose *pose = nullptr;
        double firstFrame = 0;
        PoseClock clock;
        Clip clip;
    };

    Clip m_background;
    std::unordered_map<ThingId, Actor> m_actors;
    bool m_isGliding = false;
};

} // namespace latchkey::playthrough
