#pragma once

#include "format/compile/resolver.h"

namespace latchkey {

namespace limits {
/// Brackets and operators inside each other; a chain such as 1 + 1 + 1 counts too.
constexpr int expressionDepth = 200;
} // namespace limits

/// Parses and type-checks \a written. Gives nothing, after reporting each fault at its place, if it has any.
[[nodiscard]] std::optional<Expression> parseExpression(const Written &written, const Site &site,
                                                        Resolver &resolver);

} // namespace latchkey
