#pragma once

#include "model/outline.h"
#include "save/json/field.h"

namespace latchkey::save {

[[nodiscard]] Json toJson(const Outline &outline);
[[nodiscard]] Outline readOutline(const Field &outline);

/// The hashes as big-endian bytes, in Base64.
[[nodiscard]] std::string toText(const Sketch &sketch);
[[nodiscard]] Sketch readSketch(std::string_view text);

} // namespace latchkey::save
