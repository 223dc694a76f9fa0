#include "verify/search/search.h"

#include <algorithm>

namespace latchkey::proving {

// A shortcut is only as good as what lies behind it, so on a cycle it could put an exit off for ever.
// The cycles are Kosaraju's components.
void Search::reopenCycles()
{
    std::vector<NodeId> finished;
    std::vector<bool> seen(m_nodes.size());
    for (NodeId first = 0; first < m_nodes.size(); ++first) {
        std::vector<std::pair<NodeId, std::size_t>> stack;
        if (!seen[first])
            stack.emplace_back(first, 0);
        while (!stack.empty()) {
            auto &[id, edge] = stack.back();
            seen[id] = true;
            if (edge == m_nodes[id].next.size()) {
                finished.push_back(id);
                stack.pop_back();
            } else if (const NodeId next = m_nodes[id].next[edge++]; !seen[next]) {
                stack.emplace_back(next, 0);
            }
        }
    }

    const std::vector<std::vector<NodeId>> before = predecessors();
    std::vector<std::optional<NodeId>> component(m_nodes.size());
    for (const NodeId first : finished | std::views::reverse) {
        for (std::vector<NodeId> open{first}; !open.empty();) {
            const NodeId id = open.back();
            open.pop_back();
            if (!component[id]) {
                component[id] = first;
                open.insert(open.end(), before[id].begin(), before[id].end());
            }
        }
    }
    for (NodeId id = 0; id < m_nodes.size(); ++id) {
        Node &node = m_nodes[id];
        if (node.status == Node::Status::Shortened && std::ranges::any_of(node.next, [&](NodeId next) {
                return component[next] == component[id];
            })) {
            node.mayShorten = false;
            enqueue(id);
        }
    }
}

std::vector<std::vector<Search::NodeId>> Search::predecessors() const
{
    std::vector<std::vector<NodeId>> before(m_nodes.size());
    for (NodeId id = 0; id < m_nodes.size(); ++id) {
        for (const NodeId next : m_nodes[id].next)
            before[next].push_back(id);
    }
    return before;
}

/// Those that lead to a win, or to a node whose exits are not all known.
std::vector<bool> Search::nodesThatMayWin() const
{
    std::vector<NodeId> open;
    for (NodeId id = 0; id < m_nodes.size(); ++id) {
        const Node &node = m_nodes[id];
        if (node.status == Node::Status::Won || node.status == Node::Status::Open
            || (node.status != Node::Status::Lost && node.focus->doubt()))
            open.push_back(id);
    }
    const std::vector<std::vector<NodeId>> before = predecessors();
    std::vector<bool> mayWin(m_nodes.size());
    while (!open.empty()) {
        const NodeId id = open.back();
        open.pop_back();
        if (!mayWin[id])
            open.insert(open.end(), before[id].begin(), before[id].end());
        mayWin[id] = true;
    }
    return mayWin;
}

std::vector<Command> Search::pathTo(NodeId id) const
{
    std::vector<Command> path;
    for (; id != 0; id = m_nodes[id].parent)
        path.insert(path.end(), m_nodes[id].path.rbegin(), m_nodes[id].path.rend());
    std::ranges::reverse(path);
    return path;
}

Findings Search::conclude()
{
    Findings findings{.doubt = m_doubt};
    if (needsMore()) {
        reopenCycles();
        const std::vector<bool> mayWin = nodesThatMayWin();
        if (const auto lost = std::ranges::find(mayWin, false); lost != mayWin.end())
            m_lost = static_cast<NodeId>(lost - mayWin.begin());
        if (!mayWin.front())
            findings.winnable = false;
        else if (!m_lost && !m_doubt && m_open.empty() && m_aim == Aim::WinAndDeadEnd)
            findings.deadEnd = false;
    }
    if (m_won) {
        findings.winnable = true;
        findings.win = pathTo(*m_won);
    }
    if (m_lost) {
        findings.deadEnd = true;
        findings.loss = pathTo(*m_lost);
    }
    return findings;
}

} // namespace latchkey::proving
