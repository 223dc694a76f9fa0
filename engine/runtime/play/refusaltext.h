#pragma once

#include "model/message.h"
#include "play/world.h"

namespace latchkey {

/// A sentence for the player. For a runaway step it begins with "file:line:column: ".
[[nodiscard]] Message explain(const World &world, const Refusal &refusal);

/// "file:line:column".
[[nodiscard]] std::string placeText(const Story &story, Place place);

/// \a sentence, with \a place in brackets after it if that is known.
[[nodiscard]] Message located(const Story &story, const Message &sentence, Place place);

} // namespace latchkey
