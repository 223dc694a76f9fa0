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
    /// What reading and compiling found. lint() also checks the story's files and its logic.
    std::vector<Diagnostic> diagnostics;

    /// If it is not playable, a diagnostic says why.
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

/// In the first of \a languages that the story comes in, with that translation's versions of its files. Never
/// null.
[[nodiscard]] StoryPtr loadStory(StoryFile file, const QStringList &languages = {});

} // namespace latchkey
