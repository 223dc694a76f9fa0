#pragma once

#include "model/outline.h"

namespace latchkey::save {

/// How strongly two landmarks of one kind resemble each other, from 0 to 4. Nothing unless there is reason to
/// believe that \a after is \a before, edited. It takes them to be in the same place.
[[nodiscard]] std::optional<double> likeness(const Landmark &before, const Landmark &after);

} // namespace latchkey::save
