#pragma once

#include "play/world.h"

#include <QString>

#include <span>

namespace latchkey::player {

/// A verb that every story has, as the window offers it.
struct CommonVerb
{
    VerbId verb;
    const char *icon;
    Qt::Key key;
    const char *label;
    const char *sentence;
};

[[nodiscard]] std::span<const CommonVerb> commonVerbs();

/// "Look at", or "Rub" for a story's own `rub`.
[[nodiscard]] QString verbLabel(const World &world, VerbId verb);
[[nodiscard]] QString verbIcon(VerbId verb);

/// "Use Key with Door". What \a act still lacks is an ellipsis.
[[nodiscard]] QString sentenceOf(const World &world, const command::Act &act);

} // namespace latchkey::player
