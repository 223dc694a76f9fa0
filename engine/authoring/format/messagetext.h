#pragma once

#include "model/message.h"

#include <QStringList>

namespace latchkey {

/// \a message in the program's language.
[[nodiscard]] QString translated(const Message &message);
[[nodiscard]] QStringList translated(const std::vector<Message> &messages);

} // namespace latchkey
