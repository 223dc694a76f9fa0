#pragma once

#include "format/voice/linelist.h"

namespace latchkey {

/// For each of the lines of \a now, which differ in role or words, the entry of \a before that it continues,
/// or null. That is the first of these that no other line has taken:
/// 1. one with the same role and words;
/// 2. one with the same words, whose speaker has no line any more, as after renaming its id;
/// 3. one of the same role that the line rewords.
[[nodiscard]] std::vector<const ListedLine *> matchLines(const LineList &before, const LineList &now);

} // namespace latchkey
