#pragma once

#include "model/story.h"

#include <functional>
#include <unordered_set>

namespace latchkey {

/// Visits each body that \a action can run in place or offer, and tells whether a condition guards it.
void forEachBodyOf(const Story &story, const Action &action,
                   const std::function<void(BodyId, bool isGuarded)> &visit);
/// The location that \a action names for the player to go to, if any. Putting a hero somewhere counts.
[[nodiscard]] LocationId destinationOf(const Story &story, const Action &action);

/// Walks the control-flow graph of a story, as if every condition could hold. It stops at each `goto`, unless
/// the visitor adds the destination.
class FlowWalk
{
public:
    /// Tells whether to go on into the bodies that the action runs or offers. \a isGuarded is set if a
    /// condition stands on the way to it.
    using Visit = std::function<bool(const Action &action, bool isGuarded)>;

    explicit FlowWalk(const Story &story)
        : m_story(story)
    {}

    /// \a body may be none.
    void add(BodyId body, bool isGuarded = false);
    /// Its events and its prototype's methods, which count as guarded if it is hidden at first.
    void add(const Thing &thing);
    /// Its event on entry, its sheet, its things and its zones.
    void add(LocationId location);
    /// Visits each action that can be reached from what was added, at most once as guarded and once as not.
    /// \a visit may add more.
    void run(const Visit &visit);

    [[nodiscard]] bool hasReached(BodyId body) const
    {
        return m_seen[0].contains(body) || m_seen[1].contains(body);
    }

private:
    const Story &m_story;
    std::array<std::unordered_set<BodyId>, 2> m_seen; ///< By whether they are guarded.
    std::vector<std::pair<BodyId, bool>> m_open;
};

} // namespace latchkey
