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

/// The same for an expression that does not stand in the story's \a sources. It fails with its first fault.
[[nodiscard]] Result<Expression> parseExpression(const QString &text, const Site &site, const Story &story,
                                                 const Names &names, const Sources &sources);

} // namespace latchkey
