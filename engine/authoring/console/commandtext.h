#pragma once

#include "media/files/result.h"
#include "play/world.h"

#include <QStringList>

namespace latchkey {

/// Splits at white space outside double quotes. Inside them, a quote mark is written twice.
[[nodiscard]] Result<QStringList> splitWords(const QString &line);
/// \a word as splitWords() reads it back.
[[nodiscard]] QString quoteWord(const QString &word);

/// The command that \a words spell. `click at X Y` gives a click with a point and no target yet.
/// A failure is a sentence for the player.
[[nodiscard]] Result<Command> parseCommand(const World &world, const QStringList &words);

/// The shortest line that means \a command in this world.
[[nodiscard]] QString spellCommand(const World &world, const Command &command);
/// Like spellCommand(), but names a choice by its id or its text. Unlike its number, those stay valid when
/// the menu changes.
[[nodiscard]] QString spellForScenario(const World &world, const Command &command);

} // namespace latchkey
