#include "save/renamings.h"

#include "save/outlinematch.h"

namespace latchkey::save {

Renamings::Renamings(const Edition &edition, const Outline *earlier)
    : m_edition(edition)
    , m_hasOutline(earlier != nullptr)
{
    const Outline &present = *edition.story.outline;
    for (const Landmark &landmark : present.landmarks) {
        if (landmark.kind == Landmark::Kind::File)
            m_filesSet.insert(landmark.key);
    }
    if (!earlier || earlier->landmarks == present.landmarks)
        return;

    const Table<Index<Landmark>, Landmark> partners = matchOutlines(*earlier, present);
    for (const Index<Landmark> id : partners.ids()) {
        const Landmark &before = earlier->landmarks[id];
        const std::string after = partners[id] ? present.landmarks[partners[id]].key : std::string();
        if (before.kind != Landmark::Kind::File)
            m_keys[before.key] = after;
        else if (std::set<std::string> &successors = m_successors[before.key]; partners[id])
            successors.insert(after);
    }
    m_keys.erase(std::string());
}

std::string Renamings::key(const std::string &saved) const
{
    const auto renamed = m_keys.find(saved);
    return renamed == m_keys.end() ? saved : renamed->second;
}

std::optional<std::string> Renamings::file(const std::string &saved) const
{
    const auto successors = m_successors.find(saved);
    if (successors != m_successors.end() && successors->second.size() == 1)
        return *successors->second.begin();
    if (saved.empty() || m_filesSet.contains(saved))
        return saved;
    if (std::optional<std::string> found = m_edition.findFile(saved))
        return found;
    // A name that was computed in play may never have been a file's.
    const bool wasComputed = m_hasOutline && successors == m_successors.end();
    return wasComputed ? std::optional(saved) : std::nullopt;
}

} // namespace latchkey::save
