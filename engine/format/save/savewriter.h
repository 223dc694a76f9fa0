#pragma once

#include "play/state.h"

#include <QJsonObject>

namespace latchkey::save {

/// Things that are as the story defines them only help a reader to tell which have moved or gone.
enum class Things : std::uint8_t { All, Changed };

/// What a save holds under "game".
[[nodiscard]] QJsonObject writeGame(const Story &story, const State &state, Things things);

} // namespace latchkey::save
