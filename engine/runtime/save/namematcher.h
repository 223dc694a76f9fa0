#pragma once

#include "model/lettercase.h"
#include "model/message.h"
#include "save/indices.h"
#include "save/portablegame.h"
#include "save/renamings.h"
#include "save/restore.h"
#include "save/thingkeys.h"

namespace latchkey::save {

/// Finds what the names of a PortableGame mean in the present version of its story, and notes those that mean
/// nothing.
class NameMatcher
{
public:
    NameMatcher(const PortableGame &game, const Edition &edition, EarlierStory earlier);

    /// None if the story no longer has it.
    template <typename Row>
    [[nodiscard]] Index<Row> find(const std::string &key) const
    {
        if constexpr (std::is_same_v<Row, Thing>)
            return findThing(key);
        else if constexpr (std::is_same_v<Row, Variable> || std::is_same_v<Row, Group>)
            return findInAnyCase<Row>(key);
        else
            return findExactly<Row>(key);
    }

    /// From now on \a key means \a thing, and no other key can.
    void claim(const std::string &key, ThingId thing);

    /// Nothing, after a note, if the story no longer has it.
    [[nodiscard]] std::optional<std::string> file(const std::string &saved);

    /// Fills \a sentence with excerpts of \a names. Each note is kept once.
    void note(const Message &sentence, const auto &...names) { add(sentence.arg(excerptOf(names)...)); }
    [[nodiscard]] const std::vector<Message> &notes() const { return m_notes; }

private:
    template <typename Row>
    [[nodiscard]] Index<Row> findExactly(const std::string &key) const
    {
        if constexpr (requires { &Row::key; })
            return m_rows.find<Row>(m_renamings.key(key));
        else
            return m_rows.find<Row>(key);
    }

    template <typename Row>
    [[nodiscard]] Index<Row> findInAnyCase(const std::string &key) const
    {
        const Index<Row> exact = findExactly<Row>(key);
        const auto &byFoldedId = std::get<FoldedIds<Row>>(m_foldedIds);
        const auto found = exact ? byFoldedId.end() : byFoldedId.find(foldedCase(key));
        return found == byFoldedId.end() ? exact : found->second;
    }

    [[nodiscard]] ThingId findThing(const std::string &key) const;
    [[nodiscard]] ThingId findMovedThing(std::string_view key) const;
    void add(Message note);

    template <typename Row>
    using FoldedIds = std::unordered_map<std::string, Index<Row>>;

    const Story &m_story;
    const EarlierStory m_earlier;
    const Renamings m_renamings;
    const RowFinder m_rows;
    const ThingKeys m_thingKeys;
    std::tuple<FoldedIds<Variable>, FoldedIds<Group>> m_foldedIds;
    std::unordered_set<std::string>
        m_takenKeys; ///< Those that the game lists, and the new ones of things that have moved.
    std::unordered_map<std::string, ThingId> m_claimed;
    /// Filled when a thing is first missed. An id that several things have leads to none.
    mutable std::unordered_map<std::string_view, ThingId> m_thingsById;
    std::vector<Message> m_notes;
    std::unordered_set<std::string> m_noted;
};

} // namespace latchkey::save
