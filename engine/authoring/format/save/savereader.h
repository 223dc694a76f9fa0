#pragma once

#include "format/save/renamings.h"
#include "format/save/savefield.h"
#include "format/save/savefile.h"
#include "format/save/savekeys.h"

#include <QSet>

namespace latchkey::save {

/// Makes a State of one story from a save's ids. Every call may throw Damage.
///
/// Its parts lie in savereader.cpp (things and variables) and livereader.cpp (what is under way).
class SaveReader
{
public:
    /// \a outline is that of the version that the game was played in; format 1 has none. \a earlier are that
    /// version's things, if the save does not list them all.
    SaveReader(const LoadedStory &loaded, const Outline *outline, std::optional<ThingKeys> earlier = {});

    /// Leaves the location at the start, with no note, if the story no longer has the saved one.
    [[nodiscard]] Restored read(const Field &game);

private:
    template <typename Row, typename Member>
    [[nodiscard]] static QHash<QString, Index<Row>> indexBy(const Table<Row> &table, Member key)
    {
        QHash<QString, Index<Row>> index;
        for (const Index<Row> id : table.ids())
            index.insert(QString::fromStdString(table[id].*key), id);
        return index;
    }

    void readThings(const std::vector<Field> &entries);
    void readThing(const Field &entry, ThingId thing);
    [[nodiscard]] ThingId movedThing(const QString &key) const;
    [[nodiscard]] ThingId createdThing(const Field &entry);
    void readInventory(const Field &inventory);
    void readScenery(const Field &entry);
    void readVariable(const Field &saved, const QHash<QString, VariableId> &variables);
    void readGroup(const Field &saved);
    void readMarks(const Field &game);
    void readWait(const Field &entry);
    void readLive(const Field &live);
    void readPointer(const Field &saved);
    void readLayer(const Field &entry);
    [[nodiscard]] std::optional<std::string> file(const QString &saved);
    [[nodiscard]] MarkId mark(const Field &key) const { return m_marks.value(m_renamings.key(key.text())); }
    [[nodiscard]] ThingId thing(const Field &key) const;
    [[nodiscard]] LocationId location(const Field &id) const { return m_names.locations.value(id.text()).id; }

    const Story &m_story;
    const Names &m_names;
    const Renamings m_renamings;
    const bool m_isFormat1;
    const ThingKeys m_keys;
    const std::optional<ThingKeys> m_earlierKeys;
    QSet<QString> m_claimedKeys; ///< Those that the save lists, and the new ones of things that have moved.
    QHash<QString, ThingId> m_things; ///< Those that have been read, by their keys in the save.
    QHash<QString, MarkId> m_marks;
    State m_state;
    QStringList m_notes;
};

} // namespace latchkey::save
