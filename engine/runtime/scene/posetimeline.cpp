#include "scene/posetimeline.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace latchkey {

namespace {

/// Counts round, if \a number is past the last frame.
std::size_t frameAt(const Pose &pose, double number)
{
    const double frame = std::fmod(number, pose.frames.size());
    return frame >= 0 ? static_cast<std::size_t>(frame) : 0;
}

} // namespace

PoseTimeline::PoseTimeline(const Pose &pose, double firstFrame)
    : m_finalFrame(frameAt(pose, firstFrame))
{
    if (pose.frames.size() < 2 || pose.framesPerSecond <= 0)
        return;
    m_firstRun = runOf(pose, m_finalFrame);
    m_finalFrame = pose.bounces ? 0 : pose.frames.size() - 1;
    // A bounce has just shown the first frame.
    const double again = pose.bounces ? 1 : std::min(pose.repeatFrom, pose.frames.size() - 1.0);
    m_laterRun = runOf(pose, frameAt(pose, again));
    if (!m_laterRun.empty())
        m_laterRuns =
            pose.repeats > 0 ? std::ceil(pose.repeats) - 1 : std::numeric_limits<double>::infinity();
}

PoseTimeline::Run PoseTimeline::runOf(const Pose &pose, std::size_t from)
{
    const std::size_t last = pose.frames.size() - 1;
    Run run;
    double steps = 0;
    for (std::size_t position = from; position <= (pose.bounces ? 2 * last : last); ++position) {
        const std::size_t frame = position <= last ? position : 2 * last - position;
        if (const double duration = pose.frames[frame].duration; duration > 0)
            run.push_back({frame, (steps += duration) / pose.framesPerSecond});
    }
    return run;
}

PoseTimeline::Moment PoseTimeline::within(const Run &run, double seconds)
{
    const auto entry = std::ranges::upper_bound(run.begin(), run.end() - 1, seconds, {}, &Entry::end);
    return {entry->frame, entry->end - seconds};
}

PoseTimeline::Moment PoseTimeline::at(double seconds) const
{
    const double later = seconds - (m_firstRun.empty() ? 0 : m_firstRun.back().end);
    if (later < 0 && !m_firstRun.empty())
        return within(m_firstRun, seconds);
    if (m_laterRuns > 0 && later < m_laterRuns * m_laterRun.back().end)
        return within(m_laterRun, std::fmod(later, m_laterRun.back().end));
    return {m_finalFrame};
}

std::vector<std::size_t> PoseTimeline::lastingFrames() const
{
    if (!std::isinf(m_laterRuns))
        return {m_finalFrame};
    std::vector<std::size_t> frames;
    for (const Entry &entry : m_laterRun)
        frames.push_back(entry.frame);
    return frames;
}

} // namespace latchkey
