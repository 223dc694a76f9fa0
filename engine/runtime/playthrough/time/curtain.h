#pragma once

#include "playthrough/time/clip.h"
#include "playthrough/time/poseclock.h"
#include "playthrough/view.h"

namespace latchkey::playthrough {

/// Runs fades, and shows the pictures of cut-scenes.
class Curtain
{
public:
    void fade(const cue::Fade &fade);
    void cover(const cue::Still &still);
    /// The fade is complete, and the picture begins to go.
    void endCue();
    /// Fades the darkness away. No state holds a fade, so a stage that the story leaves dark must not stay
    /// so.
    void lift();

    [[nodiscard]] View::Curtain compose(Size stageSize, const Pictures &pictures);
    /// Tells whether compose() would give something else.
    bool advance(double seconds, const Pictures &pictures);
    [[nodiscard]] Delay delay() const;

private:
    /// A number that moves towards another at an even pace.
    struct Tween
    {
        double value = 0;
        double goal = 0;
        double secondsLeft = 0;

        [[nodiscard]] bool isMoving() const { return secondsLeft > 0; }
        void moveTo(double target, double seconds);
        void advance(double seconds);
    };

    struct Cover
    {
        cue::Still still;
        Tween opacity;
        PoseClock clock;
        Clip clip;
    };

    void dropUnseenCovers();

    Tween m_darkness;
    std::vector<Cover> m_covers; ///< At most two: one stays until the next has faded in over it.
};

} // namespace latchkey::playthrough
