#pragma once

#include "play/world.h"

#include <QStringList>

namespace latchkey {

/// The lines of a scenario for one step that was not refused: \a command as it is spelled \a before,
/// then an `expect` for each thing that \a outcome said, played or changed.
[[nodiscard]] QStringList recordStep(const World &before, const Command &command, const Outcome &outcome);

} // namespace latchkey
