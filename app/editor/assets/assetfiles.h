#pragma once

#include "editor/project/project.h"

#include <set>

namespace latchkey::editor {

/// A picture, a sprite sheet, a sound or a font that a story has or names.
struct Asset
{
    enum class State : std::uint8_t { Missing, Unused, Used };

    QString path; ///< For a missing one, its name as it is written.
    ValueKind kind = ValueKind::Picture;
    State state = State::Unused;
    std::set<Span> uses; ///< Empty if only another file or a computed name uses it.
};

/// The missing ones first, and then by path. Any thread may call it.
[[nodiscard]] std::vector<Asset> assetsOf(const LoadedStory &story);

/// The poses that show \a asset, after the whole picture if it is one.
[[nodiscard]] std::vector<Pose> posesOf(const LoadedStory &story, const Asset &asset);

/// Gives the file at \a path another \a name, which may be a folder or lack the ending. The story, its
/// scenarios and its translations follow, in one undo step. Gives the new path, or nothing after a
/// notice.
std::optional<QString> moveAsset(Project &project, const QString &path, const QString &name);

} // namespace latchkey::editor
