#pragma once

#include "model/presentation.h"

namespace latchkey {

/// When each frame of a pose is shown, where the pose plays by itself and not by the ticks of real time.
class PoseTimeline
{
public:
    struct Moment
    {
        std::size_t frame = 0;
        std::optional<double> secondsLeft; ///< Nothing if the frame stays for good.
    };

    /// Of a picture that never changes.
    PoseTimeline() = default;
    explicit PoseTimeline(const Pose &pose, double firstFrame = 0);

    [[nodiscard]] Moment at(double seconds) const;
    /// The frames that a player who waits will always see again.
    [[nodiscard]] std::vector<std::size_t> lastingFrames() const;

private:
    struct Entry
    {
        std::size_t frame = 0;
        double end = 0; ///< In seconds since its run began.
    };
    using Run = std::vector<Entry>;

    [[nodiscard]] static Run runOf(const Pose &pose, std::size_t from);
    [[nodiscard]] static Moment within(const Run &run, double seconds);

    Run m_firstRun;
    Run m_laterRun;
    double m_laterRuns = 0;       ///< May be infinite.
    std::size_t m_finalFrame = 0; ///< Stays when all runs are over.
};

} // namespace latchkey
