#pragma once

#include "format/compile/bodycompiler.h"
#include "format/tree/elements/rows.h"
#include "format/tree/shape.h"

#include <algorithm>

// The vocabulary's rows for actions. Each says how its action is written, and compiles it. These are their
// helpers.
namespace latchkey::elements {

/// \a effect, unless what it \a needs is missing.
template <typename Need, typename Kind>
[[nodiscard]] Effect given(const Need &needs, Kind effect)
{
    if (!needs)
        return std::nullopt;
    return effect;
}

/// The length of a cue.
[[nodiscard]] inline double seconds(const Written &written, double fallback)
{
    constexpr double longest = 3600;
    return std::clamp(written.number().value_or(fallback), 0.0, longest);
}

} // namespace latchkey::elements
