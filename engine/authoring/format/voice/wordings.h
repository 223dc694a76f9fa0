#pragma once

#include "model/story.h"

#include <QStringList>

namespace latchkey {

/// All that \a text can read as, if its insertions only choose among a few fixed texts. Otherwise it is the
/// one wording that withGaps() gives, or none if that has no word to say.
[[nodiscard]] QStringList wordingsOf(const Story &story, const Text &text);

} // namespace latchkey
