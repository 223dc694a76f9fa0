#pragma once

#include "scenario/scenario.h"

#include <span>

namespace latchkey {

/// The XML that build servers read, with a test case for each scenario.
[[nodiscard]] QByteArray junitReport(const QString &storyTitle, std::span<const ScenarioResult> results);

} // namespace latchkey
