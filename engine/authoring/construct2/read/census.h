#pragma once

#include "construct2/read/project.h"

#include <QJsonObject>

namespace latchkey::construct2 {

/// How many events, entries, parameters and expression nodes of each kind the sheets hold.
[[nodiscard]] QJsonObject takeCensus(const Project &project);

} // namespace latchkey::construct2
