#pragma once

#include "play/world.h"

namespace latchkey {

/// What a player keeps of a story beside its saves: the persistent variables, and the games that the story
/// itself has saved. It may hold entries of other versions of the story, which it leaves alone.
class Memory
{
public:
    /// What a front end stores. It need not know what the keys and texts mean.
    using Entries = std::map<std::string, std::string>;

    explicit Memory(const Entries &stored = {});

    /// Gives each persistent variable of \a state the value that was last noted, if any was.
    void recall(const Story &story, State &state) const;
    void note(const World &world);

    /// Null for an empty slot.
    [[nodiscard]] const std::string *checkpoint(const std::string &slot) const;
    /// Past the limit of slots, a new one stays empty.
    void setCheckpoint(const std::string &slot, std::string save);

    /// The entries that have changed since the last call.
    [[nodiscard]] Entries takeChanges();

private:
    std::map<std::string, Value> m_variables;
    std::map<std::string, std::shared_ptr<const std::string>> m_checkpoints;
    std::set<std::string> m_changedVariables;
    std::set<std::string> m_changedCheckpoints;
};

} // namespace latchkey
