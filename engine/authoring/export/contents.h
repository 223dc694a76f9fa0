#pragma once

#include "format/loadedstory.h"

#include <set>

namespace latchkey {

/// Which of the files in a story's folder belong to the story, by their paths.
struct StoryContents
{
    /// Its text, and the pictures and sounds that it can use, also through an SVG or a computed name.
    std::set<QString> used;
    /// Those of `used` that the story itself shows, and those that it plays.
    std::set<QString> pictures;
    std::set<QString> sounds;
    /// Those of `used` that merely fit a name which only play can tell in full.
    std::set<QString> guessed;
    /// Its translations, its lists of voiced lines, its scenarios with the saves that they load, its README
    /// and licence, and what its config names with `packFile`.
    std::set<QString> companions;
    /// An error for each file that it names but lacks, and a warning for a computed name that fits no file.
    std::vector<Diagnostic> findings;

    [[nodiscard]] QStringList paths() const;
};

/// Needs no QGuiApplication.
[[nodiscard]] StoryContents contentsOf(const LoadedStory &story);
/// The same, with the faults of its translations among the findings.
[[nodiscard]] StoryContents contentsToShip(const LoadedStory &story);

} // namespace latchkey
