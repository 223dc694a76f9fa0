#pragma once

#include "format/compile/bodycompiler.h"
#include "format/tree/elements/rows.h"
#include "format/tree/shape.h"

#include <algorithm>

// The vocabulary's rows for actions. Each says how its action is written, and compiles it. These are their
// helpers.
namespace latchkey::elements {

/// Gives \a effect if \a needs converts to true, and otherwise nothing: a name in the action did not resolve.
template <typename Need, typename Kind>
[[nodiscard]] Effect given(const Need &needs, Kind effect)
{
    if (!needs)
        return std::nullopt;
    return effect;
}

/// The length of a cue, limited to an hour.
[[nodiscard]] inline double seconds(const Written &written, double fallback)
{
    constexpr double longest = 3600;
    return std::clamp(written.number().value_or(fallback), 0.0, longest);
}

} // namespace latchkey::elements
