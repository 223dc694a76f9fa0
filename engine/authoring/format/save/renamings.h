#pragma once

#include "format/loadedstory.h"
#include "model/outline.h"

#include <QSet>

namespace latchkey::save {

/// What the keys and the files of a save are called in the present version of its story.
class Renamings
{
public:
    /// \a earlier is the outline of the version that the game was played in. Without one, as in format 1,
    /// each key stands for itself.
    Renamings(const LoadedStory &story, const Outline *earlier);

    /// Empty if the landmark is gone, or in doubt. A key that is no landmark's stays as it is.
    [[nodiscard]] QString key(const QString &saved) const { return m_keys.value(saved, saved); }
    /// For a picture or a sound that an action has set. Nothing if the story no longer has it.
    [[nodiscard]] std::optional<QString> file(const QString &saved) const;

private:
    [[nodiscard]] QString onlyNamesake(const QString &saved) const;

    const LoadedStory &m_story;
    bool m_hasOutline;
    QHash<QString, QString> m_keys;
    /// For each file that actions set, the files that they set now.
    QHash<QString, QSet<QString>> m_successors;
    QSet<QString> m_filesSet; ///< By the present version's actions.
    /// The story's files by their folded names without folders. Listing them takes time, and is rarely
    /// needed.
    mutable std::optional<QMultiHash<QString, QString>> m_namesakes;
};

} // namespace latchkey::save
