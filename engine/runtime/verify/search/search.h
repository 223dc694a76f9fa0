#pragma once

#include "verify/budget.h"
#include "verify/findings.h"
#include "verify/search/bounds.h"
#include "verify/search/region.h"

#include <queue>

namespace latchkey::proving {

/// Explicit-state search. Explores a graph whose nodes are regions, and whose edges are their exits, or only
/// a stubborn set of them.
///
/// A win is sought along fair edges only. Once there is one, the search for a dead end follows fouls too.
class Search
{
public:
    Search(const Rules &rules, Meter &meter, Aim aim, std::span<const State> starts);

    /// Goes on until it is over, or has played about \a work steps in all.
    void explore(std::size_t work = std::numeric_limits<std::size_t>::max());
    /// Whether it has its answers, or has nothing left to try within its budget.
    [[nodiscard]] bool isOver() const { return !needsMore() || !hasWork() || m_isSpent; }
    /// Whether it is over, and nothing was left in doubt.
    [[nodiscard]] bool hasAnswered() const { return !needsMore() || (!hasWork() && !m_doubt); }
    /// The path to a win. Empty if it has found none yet.
    [[nodiscard]] Trail winSoFar() const { return m_won ? trailTo(*m_won) : Trail(); }
    [[nodiscard]] Findings conclude();
    /// The steps that it had played when it last met a smaller cone than any before.
    [[nodiscard]] std::size_t workAtLastProgress() const { return m_workAtLastProgress; }
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    using NodeId = std::uint32_t;

    struct Node
    {
        enum class Status : std::uint8_t { Open, Reduced, Complete, Won, Lost };

        State state;
        const ConeOfInfluence *cone = nullptr;
        NodeId parent = 0; ///< Itself, for a start.
        Path path;         ///< From the parent.
        std::vector<NodeId> next;
        std::vector<NodeId> nextByFoul;
        Status status = Status::Open;
        /// The steps that have been played since its cone was worked out for an ancestor. 0 if that is its
        /// own.
        std::size_t ageOfCone = 0;
        bool mayReduce = true;
        bool isFair = true; ///< Every command on the path from the start is fair.
    };

    /// An edge that is not fair, and has not been followed yet.
    struct UnfairEdge
    {
        NodeId from = 0;
        State state;
        Path path;
    };

    [[nodiscard]] bool hasWork() const;
    [[nodiscard]] bool needsMore() const;
    [[nodiscard]] bool mayGoOn();
    void expand(NodeId id);
    [[nodiscard]] bool mayGrow(const Region &region, const Node &node, const Region::Layer &layer);
    [[nodiscard]] std::optional<NodeId> equivalentOf(NodeId id, const Region &region,
                                                     const Region::Layer &layer) const;
    [[nodiscard]] bool handOverToOwnCone(NodeId id);
    void follow(NodeId from, const Region &region, Region::SpotId spot, std::size_t ageOfCone = 0);
    void followUnfairEdge();
    NodeId discover(const State &state, NodeId parent, Path path, bool isFair, std::size_t ageOfCone = 0);
    const ConeOfInfluence *coneOf(const State &state);
    void remember(const std::string &key, NodeId node);
    void enqueue(NodeId id);
    [[nodiscard]] bool isWithinBounds(const Node &node);
    void reopenCycles();
    [[nodiscard]] std::vector<bool> nodesThatMayWin() const;
    [[nodiscard]] std::vector<std::vector<NodeId>> predecessors(bool withFouls) const;
    [[nodiscard]] Trail trailTo(NodeId id) const;

    const Rules &m_rules;
    Meter &m_meter;
    Aim m_aim;
    Bounds m_bounds;
    std::deque<Node> m_nodes;
    std::vector<NodeId> m_starts;
    std::unordered_map<std::string, NodeId> m_known; ///< Maps a state's key to the node that represents it.
    std::unordered_map<std::vector<bool>, ConeOfInfluence> m_cones;
    /// The open nodes. The smallest cone comes first, as it is likely nearest to the end, and then the oldest
    /// node.
    std::priority_queue<std::pair<std::size_t, NodeId>, std::vector<std::pair<std::size_t, NodeId>>,
                        std::greater<>>
        m_open;
    std::deque<UnfairEdge> m_unfairEdges;
    std::set<EndingId> m_endings;
    std::size_t m_bytes = 0;
    std::size_t m_work = 0;
    std::size_t m_workAtLastProgress = 0;
    std::size_t m_smallestCone = std::numeric_limits<std::size_t>::max();
    bool m_isSpent = false;
    std::size_t m_doubtfulNodes = 0;
    std::optional<NodeId> m_won;
    std::optional<NodeId> m_lost;
    std::optional<Doubt> m_doubt;
};

} // namespace latchkey::proving
