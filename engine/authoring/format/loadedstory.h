#pragma once

#include "format/compile/compiler.h"
#include "format/storyfile.h"

namespace latchkey {

/// A story with everything that was learned in reading it. Immutable, and so safe to share between threads.
struct LoadedStory
{
    StoryFile file;
    Document document;
    Story story;
    Names names;
    CrossReference crossReference;
    /// Of reading and compiling. The lint adds those about the story's files and sense.
    std::vector<Diagnostic> diagnostics;

    /// If not, a diagnostic says why, and the story must not be played.
    [[nodiscard]] bool isPlayable() const { return static_cast<bool>(story.config.start); }

    /// The story's own, else the name of its folder or file.
    [[nodiscard]] QString title() const;

    /// Whether both were read from the same text, perhaps in different languages. If so, a State of one
    /// holds for the other.
    [[nodiscard]] bool hasSourcesOf(const LoadedStory &other) const;

    /// Compiles an expression that comes from outside the story. Things of \a location need not name it.
    [[nodiscard]] Result<Expression> compileExpression(const QString &text, LocationId location = {}) const;
};

using StoryPtr = std::shared_ptr<const LoadedStory>;

/// Never null.
[[nodiscard]] StoryPtr loadStory(StoryFile file, const Translator &translator = {});

} // namespace latchkey
