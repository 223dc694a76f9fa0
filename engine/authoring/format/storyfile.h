#pragma once

#include "media/files/files.h"

#include <memory>

namespace latchkey {

/// Where a story is: its files, and which of them is the story itself.
struct StoryFile
{
    std::shared_ptr<const Files> files;
    QString mainPath; ///< Within `files`.
    QString origin;   ///< The absolute path of the main file or the pack; empty for a story in memory.
    bool packed = false;

    /// \a path is a story file, a folder that holds story.xml or main.story, or a pack.
    [[nodiscard]] static Result<StoryFile> open(const QString &path);
};

} // namespace latchkey
