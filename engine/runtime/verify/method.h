#pragma once

#include <cstdint>

namespace latchkey {

/// The engines that a proof may use. Tests and benchmarks run each alone.
enum class Method : std::uint8_t {
    Both,
    Search,
    Diagrams, ///< The search still takes over where diagrams do not apply, or give up.
};

} // namespace latchkey
