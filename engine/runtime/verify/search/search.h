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
    std::vector<Command> loss; ///< Leads to a lost state. The game may have been lost earlier on the path.
    std::optional<Doubt> doubt;
    std::set<EndingId> endings; ///< The endings that the search reached fairly. There may be more.
};

/// Explores a graph whose nodes are regions, and whose edges are their exits, or only a stubborn set of them.
///
/// A win is sought along fair edges only. Once there is one, the search for a dead end follows fouls too.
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
        const ConeOfInfluence *cone = nullptr;
        NodeId parent = 0;
        std::vector<Command> path; ///< From the parent.
        std::vector<NodeId> next;
        std::vector<NodeId> nextByFoul;
        Status status = Status::Open;
        bool mayShorten = true;
        bool isFair = true; ///< Every command on the path from the start is fair.
    };

    /// An edge that is not fair, and has not been followed yet.
    struct Detour
    {
        NodeId from = 0;
        State state;
        std::vector<Command> path;
    };

    Search(const Rules &rules, Meter &meter, Aim aim, const State &start);

    void explore();
    [[nodiscard]] bool hasWork() const;
    [[nodiscard]] bool needsMore() const;
    [[nodiscard]] bool mayGoOn();
    void expand(NodeId id);
    [[nodiscard]] bool mayGrow(const Region &region, const Node &node, const Region::Layer &layer);
    [[nodiscard]] std::optional<NodeId> twinOf(NodeId id, const Region &region,
                                               const Region::Layer &layer) const;
    void follow(NodeId from, const Region &region, Region::SpotId spot);
    void followDetour();
    NodeId discover(const State &state, NodeId parent, std::vector<Command> path, bool isFair);
    const ConeOfInfluence &coneFor(const RelaxedReachability &reachability);
    void remember(const std::string &key, NodeId node);
    void enqueue(NodeId id);
    [[nodiscard]] bool isWithinBounds(const Node &node);
    void reopenCycles();
    [[nodiscard]] std::vector<bool> nodesThatMayWin() const;
    [[nodiscard]] std::vector<std::vector<NodeId>> predecessors(bool withFouls) const;
    [[nodiscard]] std::vector<Command> pathTo(NodeId id) const;
    [[nodiscard]] Findings conclude();
    void withdrawWhatIsUnsure(const State &start, Findings &findings);

    const Rules &m_rules;
    Meter &m_meter;
    Aim m_aim;
    Bounds m_bounds;
    std::deque<Node> m_nodes;
    std::unordered_map<std::string, NodeId> m_known; ///< Maps a state's key to the node that represents it.
    std::unordered_map<std::vector<bool>, ConeOfInfluence> m_cones;
    /// The open nodes. The smallest cone comes first, as it is likely nearest to the end, and then the oldest
    /// node.
    std::priority_queue<std::pair<std::size_t, NodeId>, std::vector<std::pair<std::size_t, NodeId>>,
                        std::greater<>>
        m_open;
    std::deque<Detour> m_detours;
    std::set<EndingId> m_endings;
    std::size_t m_bytes = 0;
    std::size_t m_doubtfulNodes = 0;
    std::optional<NodeId> m_won;
    std::optional<NodeId> m_lost;
    std::optional<Doubt> m_doubt;
};

/// Derives the rules, and seeks a win from \a start.
[[nodiscard]] Findings seekWin(const Goal &goal, const Fairness &fairness, Meter &meter, const State &start);

} // namespace latchkey::proving
