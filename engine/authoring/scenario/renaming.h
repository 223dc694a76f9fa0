#pragma once

#include "format/edit/edit.h"
#include "format/edit/mentions.h"

namespace latchkey {

/// Two playable versions of a story that differ only in one id, or in what their choices are called.
struct Renaming
{
    StoryPtr before;
    StoryPtr after;
    edit::Mentions mentions; ///< Of the id, in `before`.
    QString id;              ///< As `after` has it.
};

/// What must change in \a scenario for it to mean the same afterwards. It is played to find that out, since
/// things of several locations may share an id.
[[nodiscard]] edit::Replacements renameInScenario(const Renaming &renaming, const Source &scenario);

} // namespace latchkey
