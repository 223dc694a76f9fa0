#pragma once

#include "play/world.h"

#include <QString>

namespace latchkey {

/// A sentence for the player. For a runaway step it begins with "file:line:column: ".
[[nodiscard]] QString explain(const World &world, const Refusal &refusal);

/// "file:line:column".
[[nodiscard]] QString placeText(const Story &story, Place place);

/// Such as "the event 'knock'".
[[nodiscard]] QString bodyText(const Story &story, BodyId body);

} // namespace latchkey
