#pragma once

#include "play/state.h"

#include <functional>

namespace latchkey {

/// The difference between two states of one story. Its size is that of what differs.
class StatePatch
{
public:
    StatePatch(const State &from, const State &to);

    /// Turns \a state, which must equal `from`, into `to`.
    void apply(State &state) const;

private:
    std::vector<std::function<void(State &)>> m_edits;
};

} // namespace latchkey
