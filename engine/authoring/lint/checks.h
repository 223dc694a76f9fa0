#pragma once

#include "lint/lint.h"

#include <QSize>

#include <set>

// The parts of lint(). They warn only of what holds in every game, however it is played.

namespace latchkey::linting {

/// The stage sizes of the pictures that can be read, by their names as written.
using PictureSizes = QHash<QString, QSize>;

/// Files that are missing or cannot be shown or played.
PictureSizes checkMedia(const LoadedStory &story, MediaProbes &probes, Diagnostics &diagnostics);

/// Cursors, skins and a title menu that do not fit their pictures.
void checkTheme(const LoadedStory &story, const PictureSizes &pictures, Diagnostics &diagnostics);

/// A translation's pictures and sounds that cannot be used, differ in size, or have no original.
[[nodiscard]] std::vector<Diagnostic> checkTranslatedMedia(const LoadedStory &story);

/// Recordings that are outdated, stray or unreadable, and those that a speaker with others still lacks.
[[nodiscard]] std::vector<Diagnostic> checkVoices(const LoadedStory &story, MediaProbes &probes);

/// A main file that another hides, and an archive whose names cannot be read.
[[nodiscard]] std::vector<Diagnostic> checkFolder(const LoadedStory &story);

/// A `packFile` that names nothing.
void checkPackFiles(const LoadedStory &story, Diagnostics &diagnostics);

/// Locations that nothing leads to, events and sheets that nothing runs, calls that nothing answers, and
/// dialogues without a way out.
void checkFlow(const LoadedStory &story, Diagnostics &diagnostics);

/// Items that nothing gives, things that nothing shows, drags and controls that cannot work, and things
/// outside the stage. Returns the things outside the stage.
std::set<ThingId> checkThings(const LoadedStory &story, const PictureSizes &pictures,
                              Diagnostics &diagnostics);

/// Stand points and entrances that no floor ever reaches, and shapes that enclose nothing.
void checkFloors(const LoadedStory &story, Diagnostics &diagnostics);

/// Things that the pointer can never hit, other than those that were \a reported already.
void checkHits(const LoadedStory &story, const std::set<ThingId> &reported, MediaProbes &probes,
               Diagnostics &diagnostics);

} // namespace latchkey::linting
