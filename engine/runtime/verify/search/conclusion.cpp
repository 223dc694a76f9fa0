#include "verify/search/search.h"

#include <algorithm>

namespace latchkey::proving {

// The cycle proviso of partial-order reduction. Along a cycle, stubborn sets could postpone an exit for ever,
// so reduced nodes on a cycle are expanded again in full. Kosaraju's algorithm finds the strongly connected
// components.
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
            const Node &node = m_nodes[id];
            const std::size_t at = edge++;
            if (at == node.next.size() + node.nextByFoul.size()) {
                finished.push_back(id);
                stack.pop_back();
            } else if (const NodeId next =
                           at < node.next.size() ? node.next[at] : node.nextByFoul[at - node.next.size()];
                       !seen[next]) {
                stack.emplace_back(next, 0);
            }
        }
    }

    const std::vector<std::vector<NodeId>> before = predecessors(true);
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
        if (node.status == Node::Status::Reduced && std::ranges::any_of(node.next, [&](NodeId next) {
                return component[next] == component[id];
            })) {
            node.mayReduce = false;
            enqueue(id);
        }
    }
}

std::vector<std::vector<Search::NodeId>> Search::predecessors(bool withFouls) const
{
    std::vector<std::vector<NodeId>> before(m_nodes.size());
    for (NodeId id = 0; id < m_nodes.size(); ++id) {
        for (const NodeId next : m_nodes[id].next)
            before[next].push_back(id);
        for (const NodeId next : m_nodes[id].nextByFoul) {
            if (withFouls)
                before[next].push_back(id);
        }
    }
    return before;
}

/// For each node, whether fair edges lead from it to a win, or to a node whose exits are not all known.
std::vector<bool> Search::nodesThatMayWin() const
{
    std::vector<NodeId> open;
    for (NodeId id = 0; id < m_nodes.size(); ++id) {
        const Node &node = m_nodes[id];
        if (node.status == Node::Status::Won || node.status == Node::Status::Open
            || (node.status != Node::Status::Lost && node.cone->doubt()))
            open.push_back(id);
    }
    const std::vector<std::vector<NodeId>> before = predecessors(false);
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

Trail Search::trailTo(NodeId id) const
{
    Path path;
    for (; m_nodes[id].parent != id; id = m_nodes[id].parent)
        path.insert(path.end(), m_nodes[id].path.rbegin(), m_nodes[id].path.rend());
    std::ranges::reverse(path);
    return {static_cast<std::size_t>(std::ranges::find(m_starts, id) - m_starts.begin()), std::move(path)};
}

Findings Search::conclude()
{
    Findings findings{.doubt = m_doubt, .endings = m_endings};
    if (needsMore()) {
        reopenCycles();
        const std::vector<bool> mayWin = nodesThatMayWin();
        if (const auto lost = std::ranges::find(mayWin, false); lost != mayWin.end())
            m_lost = static_cast<NodeId>(lost - mayWin.begin());
        if (std::ranges::none_of(m_starts, [&](NodeId start) { return mayWin[start]; }))
            findings.winnable = false;
        else if (!m_lost && !m_doubt && !hasWork() && m_aim == Aim::WinAndDeadEnd)
            findings.deadEnd = false;
    }
    if (m_won) {
        findings.winnable = true;
        findings.win = trailTo(*m_won);
    }
    if (m_lost) {
        findings.deadEnd = true;
        findings.loss = trailTo(*m_lost);
    }
    return findings;
}

} // namespace latchkey::proving
