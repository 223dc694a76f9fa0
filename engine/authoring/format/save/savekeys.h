#pragma once

#include "format/loadedstory.h"
#include "play/state.h"

#include <array>

// How a save spells what a State holds as indices.

namespace latchkey {

/// Carried is left out: the inventory says that.
constexpr std::array<QStringView, 5> savedFlags{u"visible", u"active", u"open", u"taken", u"removed"};
constexpr std::array<QStringView, 3> sceneryKeys{u"background", u"music", u"ambience"};

/// Turns a playable story's things into keys such as "hall/hitbox/door" or "character/ada", and back. It
/// keeps no table, so that a reload pays only for the things that play has touched.
class ThingKeys
{
public:
    explicit ThingKeys(const LoadedStory &loaded);

    /// Where slashes in their ids spell two things alike, the second gets " 2", and so on.
    [[nodiscard]] QString of(ThingId thing) const;
    /// None if the story has no such thing.
    [[nodiscard]] ThingId find(const QString &key) const;

private:
    /// In the story's order.
    [[nodiscard]] QList<ThingId> spelledAs(const QString &key) const;

    const Story &m_story;
    const Names &m_names;
    qsizetype m_longestLocationId = 0;
};

/// As the author wrote it, whatever the language of play. May be empty.
[[nodiscard]] QString writtenTitle(const LoadedStory &story);

} // namespace latchkey
