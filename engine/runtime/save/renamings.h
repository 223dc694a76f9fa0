#pragma once

#include "model/edition.h"
#include "model/outline.h"

#include <set>
#include <unordered_set>

namespace latchkey::save {

/// What the keys and the files of a save are called in the present version of its story.
class Renamings
{
public:
    /// \a earlier is the outline of the version that the game was played in. Without one, as in format 1,
    /// each key stands for itself.
    Renamings(const Edition &edition, const Outline *earlier);

    /// Empty if the landmark is gone, or in doubt. A key that is no landmark's stays as it is.
    [[nodiscard]] std::string key(const std::string &saved) const;
    /// For a picture or a sound that an action has set. Nothing if the story no longer has it.
    [[nodiscard]] std::optional<std::string> file(const std::string &saved) const;

private:
    const Edition &m_edition;
    bool m_hasOutline;
    std::unordered_map<std::string, std::string> m_keys;
    /// For each file that actions set, the files that they set now.
    std::unordered_map<std::string, std::set<std::string>> m_successors;
    std::unordered_set<std::string> m_filesSet; ///< By the present version's actions.
};

} // namespace latchkey::save
