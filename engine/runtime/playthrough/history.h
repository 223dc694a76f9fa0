#pragma once

#include "model/edition.h"
#include "play/state.h"

namespace latchkey {

class StatePatch;

/// A stack of states to undo to. It stores reverse deltas: the newest state whole, and for each earlier one
/// how it differs from the next. A copy shares the deltas.
class History
{
public:
    explicit History(EditionPtr edition);

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool empty() const { return m_runs.empty(); }
    /// The oldest is 0. The cost is linear in the number of later states.
    [[nodiscard]] State at(std::size_t index) const;

    void push(State state);
    /// Removes the newest \a count, of which there must be at least one, and gives the oldest of them.
    State pop(std::size_t count);

    /// From now on, states go in and come out as those of \a edition, another version of the same story.
    void follow(EditionPtr edition);

private:
    /// The states of one version of the story. They are carried over only when they are asked for, since an
    /// edit must reach the preview at once.
    struct Run
    {
        EditionPtr edition;
        State newest;
        std::vector<std::shared_ptr<const StatePatch>>
            patches; ///< Each leads back to the state of its index.

        [[nodiscard]] std::size_t size() const { return patches.size() + 1; }
    };

    EditionPtr m_edition;
    std::vector<Run> m_runs;
};

} // namespace latchkey
