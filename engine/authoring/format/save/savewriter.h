#pragma once

#include "format/loadedstory.h"
#include "play/state.h"

#include <QJsonObject>

namespace latchkey::save {

/// Things that are as the story defines them only tell a reader which story that was.
enum class Things : std::uint8_t { All, Changed };

/// What a save holds under "game".
[[nodiscard]] QJsonObject writeGame(const LoadedStory &story, const State &state, Things things);

} // namespace latchkey::save
