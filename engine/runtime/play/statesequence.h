#pragma once

#include "play/state.h"

#include <functional>
#include <span>

namespace latchkey {

/// The states that a game went through, the oldest first. Each is computed on demand, since all the states of
/// a long game would not fit in memory.
class StateSequence
{
public:
    StateSequence(std::size_t size, std::function<State(std::size_t)> at)
        : m_size(size)
        , m_at(std::move(at))
    {}
    /// Borrows the elements of \a states.
    StateSequence(const std::convertible_to<std::span<const State>> auto &states)
        : StateSequence(std::size(states),
                        [all = std::span<const State>(states)](std::size_t index) { return all[index]; })
    {}

    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] State operator[](std::size_t index) const { return m_at(index); }
    [[nodiscard]] State back() const { return m_at(m_size - 1); }

private:
    std::size_t m_size;
    std::function<State(std::size_t)> m_at;
};

} // namespace latchkey
