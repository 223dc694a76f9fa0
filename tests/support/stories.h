#pragma once

#include "console/console.h"

namespace latchkey::test {

/// Loads a story from memory: \a xml is its story.xml, and \a others are its other files by path.
StoryPtr storyFrom(const QByteArray &xml, QHash<QString, QByteArray> others = {});

/// The same, with \a script as its main.story.
StoryPtr scriptFrom(const QByteArray &script, QHash<QString, QByteArray> others = {});

/// Loads a story that must exist on disk.
StoryPtr storyAt(const QString &path);

/// With the story's own pictures.
PicturesPtr picturesOf(const StoryPtr &story);

/// A line for each, as "line:column: error: text".
QString findings(const std::vector<Diagnostic> &diagnostics);

/// Enters \a lines, which are separated by "; ", and gives all that they said, separated by "|".
/// A refusal shows as "refused: " and its reason.
QString transcript(Console &console, const QString &lines);

} // namespace latchkey::test
