#pragma once

#include "format/tree/diagnostic.h"

#include <QJsonArray>

namespace latchkey::script {

/// The concrete tree of the source \a file as Ogre reads it, quirks and all: nodes with a type, a token, a
/// line and children. Nothing, after an error, if its syntax is broken.
[[nodiscard]] std::optional<QJsonArray> ogreTree(const Sources &sources, int file, Diagnostics &diagnostics);

} // namespace latchkey::script
