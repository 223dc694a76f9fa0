#pragma once

#include "format/tree/diagnostic.h"
#include "format/tree/node.h"

namespace latchkey {

/// The stream reader stops a little after a mistake, and its messages do not name the commonest ones. This
/// reports the cause, if it is one of those, given where the reader \a stopped inside the element \a open,
/// which may be null.
[[nodiscard]] bool reportCommonMistake(QStringView text, Span stopped, bool isCutOff, const Node *open,
                                       Diagnostics &diagnostics);

} // namespace latchkey
