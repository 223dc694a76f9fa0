#pragma once

#include "format/languages.h"
#include "format/loadedstory.h"

namespace latchkey {

class TsFile;

constexpr QLatin1StringView translationsFolder("translations");

/// "translations/de.ts" for "de".
[[nodiscard]] QString translationPath(const QString &language);

/// The languages that the story has a file for, such as "de" and "pt_BR". Its own is Config::language.
[[nodiscard]] QStringList storyLanguages(const StoryFile &file);

/// The one of storyLanguages() that is nearest to the first of \a wanted that the story can be played in.
/// Empty if that is its \a own language, which is English if it is empty, or if there is none.
[[nodiscard]] QString nearestTranslation(const StoryFile &file, const QString &own,
                                         const QStringList &wanted);

/// Translates into one of storyLanguages(). A text whose translation is faulty stays as it is.
[[nodiscard]] Translator storyTranslator(const StoryFile &file, const QString &language);

/// An empty \a language means those of the system.
[[nodiscard]] inline StoryPtr loadStoryIn(const StoryFile &file, const QString &language)
{
    return loadStory(file, wantedLanguages(language));
}

/// The file of one of storyLanguages().
[[nodiscard]] tl::expected<TsFile, Diagnostic> readTranslation(const StoryFile &file,
                                                               const QString &language);

/// Calls \a visit for each place where a text stands in \a story.
void forEachText(const LoadedStory &story, const std::function<void(const TextUse &)> &visit);

/// Broken files, and entries that cannot be used, such as those that lose, add or misspell a `${...}`.
[[nodiscard]] std::vector<Diagnostic> checkTranslations(const LoadedStory &story);

} // namespace latchkey
