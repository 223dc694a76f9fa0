#pragma once

#include "format/loadedstory.h"
#include "model/sketch.h"

#include <QJsonObject>
#include <QSet>

namespace latchkey {

/// What tells one story from another, through the changes from version to version.
struct StoryIdentity
{
    QString id;
    QString title;
    QSet<QString> names;         ///< Of its locations, things and global variables.
    std::optional<Sketch> texts; ///< Format 1 lacks this.

    [[nodiscard]] static StoryIdentity of(const LoadedStory &story);
    /// Of the story that \a save was made in.
    [[nodiscard]] static Result<StoryIdentity> of(const QJsonObject &save);

    /// Whether a game that was saved in this story may go on in \a later. docs/saves.md gives the rules.
    [[nodiscard]] bool continuesAs(const StoryIdentity &later) const;
    [[nodiscard]] bool hasTitleOf(const StoryIdentity &other) const;
    /// Whether more than some names agree: the texts or, where they are not known, nearly all names.
    [[nodiscard]] bool readsLike(const StoryIdentity &other) const;

    bool operator==(const StoryIdentity &) const = default;
};

} // namespace latchkey
