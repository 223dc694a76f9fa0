#pragma once

#include "format/compile/compiler.h"
#include "format/storyfile.h"
#include "model/edition.h"

#include <mutex>

namespace latchkey {

/// A story with everything that was learned in reading it.
struct LoadedStory final : Edition
{
    StoryFile file;
    Document document;
    /// The language of the translation that it is in, as the file is named. Empty for the original.
    QString translation;

    Names names;
    CrossReference crossReference;
    /// Of reading and compiling. The lint adds those about the story's files and sense.
    std::vector<Diagnostic> diagnostics;

    /// If not, a diagnostic says why, and the story must not be played.
    [[nodiscard]] bool isPlayable() const { return static_cast<bool>(story.config.start); }

    /// The story's own, else the name of its folder or file.
    [[nodiscard]] QString title() const;

    [[nodiscard]] std::optional<std::string> findFile(const std::string &name) const override;

    /// Compiles an expression that comes from outside the story. Things of \a location need not name it.
    [[nodiscard]] Result<Expression> compileExpression(const QString &text, LocationId location = {}) const;

private:
    /// The story's files by their folded names without folders. Listing them takes time, and is rarely
    /// needed.
    mutable QMultiHash<QString, QString> m_namesakes;
    mutable std::once_flag m_hasNamesakes;
};

using StoryPtr = std::shared_ptr<const LoadedStory>;

/// \a edition must be null, or come from loadStory().
[[nodiscard]] inline StoryPtr loadedStoryOf(const EditionPtr &edition)
{
    return std::dynamic_pointer_cast<const LoadedStory>(edition);
}

/// Never null. \a translation is the language into which \a translator translates.
[[nodiscard]] StoryPtr loadStory(StoryFile file, const Translator &translator = {},
                                 const QString &translation = {});

} // namespace latchkey
