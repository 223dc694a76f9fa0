#pragma once

#include "format/loadedstory.h"

namespace latchkey {

class TsFile;

/// "translations/de.ts" for "de".
[[nodiscard]] QString translationPath(const QString &language);

/// The languages that the story has a file for, such as "de" and "pt_BR". Its own is Config::language.
[[nodiscard]] QStringList storyLanguages(const StoryFile &file);

/// Translates from the story's file for \a language, or for its base ("de" for "de_AT"). An empty language is
/// the system's. Empty if there is no such file. A text whose translation is faulty stays as it is.
[[nodiscard]] Translator storyTranslator(const StoryFile &file, const QString &language);

[[nodiscard]] StoryPtr loadStoryIn(const StoryFile &file, const QString &language);

/// The file of one of storyLanguages().
[[nodiscard]] tl::expected<TsFile, Diagnostic> readTranslation(const StoryFile &file,
                                                               const QString &language);

/// Broken files, and entries that cannot be used, such as those that lose, add or misspell a `${...}`.
[[nodiscard]] std::vector<Diagnostic> checkTranslations(const StoryFile &file);

} // namespace latchkey
