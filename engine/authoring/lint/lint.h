#pragma once

#include "format/loadedstory.h"
#include "media/picture.h"

namespace latchkey {

class Silhouettes;
class StoryPictures;

/// What was found in a story's pictures and sounds, by their names as written. It holds until a file changes.
struct MediaProbes
{
    QHash<QString, Result<PictureInfo>> pictures;
    QHash<QString, Result<void>> sounds;
    std::shared_ptr<StoryPictures> loadedPictures;
    std::shared_ptr<Silhouettes> silhouettes;

    /// Each probes the file only if there is no result for \a name yet.
    [[nodiscard]] Result<PictureInfo> picture(const Files &files, const QString &name);
    [[nodiscard]] Result<void> sound(const Files &files, const QString &name);
};

/// All that is wrong with \a story, in the order of files and lines: its own diagnostics, then what is found
/// in its pictures, sounds and translations and in its sense. Any thread may call it. It draws
/// pictures, and so needs a QGuiApplication.
[[nodiscard]] std::vector<Diagnostic> lint(const LoadedStory &story);
/// The same, but reads only the pictures and sounds that \a probes lacks, and adds them.
[[nodiscard]] std::vector<Diagnostic> lint(const LoadedStory &story, MediaProbes &probes);

} // namespace latchkey
