#pragma once

#include <QByteArray>

namespace latchkey {

/// The vocabulary as an XML Schema, for stories and for the files of prototypes.
[[nodiscard]] QByteArray storySchema();

} // namespace latchkey
