#pragma once

#include "format/loadedstory.h"
#include "format/translation/tsfile.h"

// Keeps a story's translations in step with its texts. The definitions are in updating.cpp, progress.cpp
// and renamedtexts.cpp.

namespace latchkey {

/// Adds the texts that \a file lacks, and marks those that are gone as vanished. A reworded text is offered
/// its old translation, as unfinished. Nothing that a person wrote is lost.
void updateTranslation(const LoadedStory &story, TsFile &file);

/// Gives each place of \a text an entry of its own, with the translation that it has so far. \a file must be
/// up to date. Tells whether the story has that text.
[[nodiscard]] bool splitByPlace(const LoadedStory &story, TsFile &file, const QString &text);

/// Whether \a file holds work, and all of it on texts that \a story does not have.
[[nodiscard]] bool isOfAnotherStory(const LoadedStory &story, const TsFile &file);

/// How many of a story's texts a translation has finished.
struct TranslationProgress
{
    int finished = 0;
    int all = 0;
};

[[nodiscard]] TranslationProgress translationProgress(const LoadedStory &story, const TsFile &file);

/// Warnings about the story's translations that lack some of its texts, or have unfinished ones.
[[nodiscard]] std::vector<Diagnostic> checkTranslationProgress(const LoadedStory &story);

/// How a story's texts change when an id is renamed, as `${figs}` does to `${dates}`, and how their
/// places do.
class RenamedTexts
{
public:
    /// The two versions differ only in that id.
    RenamedTexts(const LoadedStory &before, const LoadedStory &after);

    [[nodiscard]] bool isEmpty() const { return m_successors.isEmpty() && m_moves.isEmpty(); }
    /// Carries the translations in \a file along. Tells whether that changed it.
    bool applyTo(TsFile &file) const;

private:
    /// A text can have several, itself included, if it names different things in different places.
    QHash<QString, QStringList> m_successors;
    /// For each text, the old and the new path of its places that have the id in them.
    QMultiHash<QString, std::pair<QString, QString>> m_moves;
};

} // namespace latchkey
