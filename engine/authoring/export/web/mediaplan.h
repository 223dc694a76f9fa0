#pragma once

#include "export/contents.h"

namespace latchkey::webexport {

/// A picture or a sound that an export takes. An SWF may be both.
struct PlannedFile
{
    QString path;
    bool isPicture = false;
    bool isSound = false;
    QStringList names;        ///< As the story spells it.
    double magnification = 1; ///< The most by which a location enlarges it at first, or to fill the stage.
};

/// In the order in which a player is likely to need them: the title's, then those of each location by its
/// distance from the start, then the rest.
[[nodiscard]] QList<PlannedFile> planMedia(const LoadedStory &story, const StoryContents &contents);

} // namespace latchkey::webexport
