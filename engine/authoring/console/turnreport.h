#pragma once

#include "console/console.h"

#include <QJsonObject>

namespace latchkey {

/// One line of `run --json`. \a world is the game after the turn.
[[nodiscard]] QJsonObject turnAsJson(const World &world, const Turn &turn);

/// The turn for a person at a terminal, with a line feed after each line.
[[nodiscard]] QString turnAsText(const World &world, const Turn &turn);

/// What is in the scene, the inventory and the open menu, likewise.
[[nodiscard]] QString surroundingsAsText(const World &world);

} // namespace latchkey
