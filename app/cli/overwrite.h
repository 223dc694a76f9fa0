#pragma once

#include "cli/invocation.h"
#include "media/files/diskfile.h"

// No command destroys work unless it is given --force. Each says which files are merely its earlier output.

namespace latchkey::cli {

[[nodiscard]] QCommandLineOption forceOption();
[[nodiscard]] Overwrite overwriteAsAsked(const Invocation &invocation);

/// Tells from a file's content and place whether replacing it loses nothing. Links are resolved in \a path.
using IsExpendable = std::function<bool(const QString &path)>;

/// Fails if a file lies at \a path that is neither empty nor expendable, and --force is not given.
[[nodiscard]] Result<void> checkOverwrite(const Invocation &invocation, const QString &path,
                                          const IsExpendable &isExpendable);

/// Writes a command's output, or exits. A file that has this \a content already is always expendable.
void writeOutput(const Invocation &invocation, const QString &path, const QByteArray &content,
                 const IsExpendable &isExpendable = {});

/// The path on disk for writing the story's file \a name. Makes its folder. Exits if a symbolic link in the
/// story would redirect the write.
[[nodiscard]] QString pathInStory(const StoryFile &story, const QString &name);

} // namespace latchkey::cli
