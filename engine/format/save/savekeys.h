#pragma once

#include "format/loadedstory.h"
#include "play/state.h"

#include <array>

// How a save spells what a State holds as indices.

namespace latchkey {

/// Carried is left out: the inventory says that.
constexpr std::array<QStringView, 5> savedFlags{u"visible", u"active", u"open", u"taken", u"removed"};
constexpr std::array<QStringView, 3> sceneryKeys{u"background", u"music", u"ambience"};

/// "hall/hitbox/door" or "character/ada" for each of the story's things. A repeated one gets " 2", and so on.
[[nodiscard]] Table<QString, Thing> thingKeys(const Story &story);

/// As the author wrote it, whatever the language of play. May be empty.
[[nodiscard]] QString writtenTitle(const LoadedStory &story);

} // namespace latchkey
