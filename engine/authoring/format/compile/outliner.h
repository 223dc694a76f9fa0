#pragma once

#include "format/tree/node.h"
#include "model/outline.h"
#include "model/story.h"

namespace latchkey {

/// Builds the story's Outline. The compiler registers with it each element that a saved game can refer to.
/// The nodes must outlive it.
class Outliner
{
public:
    /// \a node is an event, a sheet or a prototype's script.
    void addBody(const Node &node, BodyId body) { m_bodies.emplace(body, &node); }
    void addCall(const Node &node, BodyId event) { m_calls.emplace(&node, event); }
    void addFile(const Node &node, std::string file) { m_files.emplace(&node, std::move(file)); }
    /// Gives \a node a key that no other element has: \a stem, with a number after it if that is taken.
    [[nodiscard]] std::string addKey(const Node &node, const std::string &stem);

    [[nodiscard]] Outline outline(const Story &story) const;

private:
    class Builder;

    std::map<BodyId, const Node *> m_bodies;
    std::unordered_map<const Node *, BodyId> m_calls;
    std::unordered_map<const Node *, std::string> m_files;
    std::unordered_map<const Node *, std::string> m_keys;
    std::unordered_map<std::string, int> m_keyUses;
};

/// The first part of the keys in \a body: its location's id, "sheet" or "story".
[[nodiscard]] std::string scopeOf(const Story &story, const Body &body);

} // namespace latchkey
