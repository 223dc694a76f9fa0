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

/// Where to write the story's file \a name, whose folder it makes. Exits if a link that the story brought
/// along would lead the writing away.
[[nodiscard]] QString pathInStory(const StoryFile &story, const QString &name);

/// The first few thousand bytes of a file, which tell its kind. Empty if it cannot be read.
[[nodiscard]] QByteArray headOf(const QString &path);
/// The name of the root element, if the file is XML.
[[nodiscard]] QString rootElementOf(const QString &path);
/// Whether both paths lead to one file that exists.
[[nodiscard]] bool isSameFile(const QString &one, const QString &other);

/// The files that may be stories' main files, in the folder of \a path and in those above it.
[[nodiscard]] QStringList storiesAround(const QString &path);
/// Whether one of those stories shows or plays the file.
[[nodiscard]] bool isUsedByAStory(const QString &path);

} // namespace latchkey::cli
