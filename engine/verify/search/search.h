#pragma once

#include "verify/budget.h"
#include "verify/search/bounds.h"
#include "verify/search/region.h"

#include <queue>

namespace latchkey::proving {

struct Findings
{
    std::optional<bool> winnable;
    std::vector<Command> win;
    std::optional<bool> deadEnd;
    std::vector<Command> loss; ///< Leads to a lost state, which need not be the first on its way.
    std::optional<Doubt> doubt;
};

/// Explores a graph whose nodes are regions, and whose edges are their exits or just their shortcuts.
class Search
{
public:
    enum class Aim : std::uint8_t { Win, WinAndDeadEnd };

    [[nodiscard]] static Findings run(const Rules &rules, Meter &meter, Aim aim, const State &start);

private:
    using NodeId = std::uint32_t;

    struct Node
    {
        enum class Status : std::uint8_t { Open, Shortened, Complete, Won, Lost };

        State state;
        const Focus *focus = nullptr;
        NodeId parent = 0;
        std::vector<Command> path; ///< From the parent.
        std::vector<NodeId> next;
        Status status = Status::Open;
        bool mayShorten = true;
    };

    Search(const Rules &rules, Meter &meter, Aim aim, const State &start);

    void explore();
    [[nodiscard]] bool needsMore() const;
    [[nodiscard]] bool mayGoOn();
    void expand(NodeId id);
    [[nodiscard]] bool mayGrow(const Region &region, const Node &node, const Region::Layer &layer);
    [[nodiscard]] std::optional<NodeId> twinOf(NodeId id, const Region &region,
                                               const Region::Layer &layer) const;
    void follow(NodeId from, const Region &region, Region::SpotId spot);
    NodeId discover(const State &state, NodeId parent, std::vector<Command> path);
    const Focus &focusAfter(const State &state);
    void remember(const std::string &key, NodeId node);
    void enqueue(NodeId id);
    [[nodiscard]] bool isWithinBounds(const Node &node);
    void reopenCycles();
    [[nodiscard]] std::vector<bool> nodesThatMayWin() const;
    [[nodiscard]] std::vector<std::vector<NodeId>> predecessors() const;
    [[nodiscard]] std::vector<Command> pathTo(NodeId id) const;
    [[nodiscard]] Findings conclude();

    const Rules &m_rules;
    Meter &m_meter;
    Aim m_aim;
    Bounds m_bounds;
    std::deque<Node> m_nodes;
    std::unordered_map<std::string, NodeId> m_known; ///< By key: the node that stands for it.
    std::unordered_map<std::vector<bool>, Focus> m_foci;
    /// By the size of the focus, then by age.
    std::priority_queue<std::pair<std::size_t, NodeId>, std::vector<std::pair<std::size_t, NodeId>>,
                        std::greater<>>
        m_open;
    std::size_t m_bytes = 0;
    std::size_t m_doubtfulNodes = 0;
    std::optional<NodeId> m_won;
    std::optional<NodeId> m_lost;
    std::optional<Doubt> m_doubt;
};

} // namespace latchkey::proving
