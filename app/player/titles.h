#pragma once

#include "format/loadedstory.h"

#include <QLocale>

namespace latchkey::player {

[[nodiscard]] inline QString capitalized(const QString &text, const QLocale &locale = {})
{
    return locale.toUpper(text.left(1)) + text.mid(1);
}

/// A story without a title goes by the name of its file or folder, which is seldom written as one.
[[nodiscard]] inline QString shownTitle(const LoadedStory &story)
{
    return story.story.config.title.empty() ? capitalized(story.title()) : story.title();
}

} // namespace latchkey::player
