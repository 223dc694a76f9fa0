#pragma once

#include "format/save/savefield.h"
#include "model/outline.h"

namespace latchkey::save {

[[nodiscard]] QJsonArray toJson(const Outline &outline);
[[nodiscard]] QString toJson(const Sketch &sketch);

// These throw Damage.
[[nodiscard]] Outline readOutline(const Field &outline);
[[nodiscard]] Sketch readSketch(const Field &sketch);

} // namespace latchkey::save
