#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace latchkey::proving {

/// The position of a variable in a decision diagram, counted from the top.
using Level = std::uint32_t;
/// One of the values of a level. They are numbered as they are met.
using Code = std::uint32_t;
/// A state: a Code for each level.
using Codes = std::vector<Code>;
/// A node, and so the set of all states that its paths spell.
using Diagram = std::uint32_t;

/// Multi-valued decision diagrams, quasi-reduced: every path of a set visits every level. Equal diagrams are
/// one node. Nodes live as long as the forest.
///
/// An operation that is interrupted returns nonsense, as do all until watch() is called again.
class Forest
{
public:
    static constexpr Diagram none = 0; ///< The empty set.
    static constexpr Diagram end = 1;  ///< Below the last level.

    struct Edge
    {
        Code code = 0;
        Diagram child = none;

        bool operator==(const Edge &) const = default;
    };

    /// Collects the edges of one node. Builders must end in the reverse order of their creation.
    class Builder
    {
    public:
        explicit Builder(Forest &forest)
            : m_forest(forest)
            , m_first(forest.m_pending.size())
        {}
        Builder(const Builder &) = delete;
        Builder &operator=(const Builder &) = delete;
        ~Builder() { m_forest.m_pending.resize(m_first); }

        /// The children that are given for one code are united.
        void add(Code code, Diagram child)
        {
            if (child != none)
                m_forest.m_pending.push_back({code, child});
        }
        [[nodiscard]] Diagram finish(Level level);

    private:
        Forest &m_forest;
        std::size_t m_first;
    };

    /// What a result is remembered by. \a operation must come from newOperation().
    struct Call
    {
        std::uint32_t operation = 0;
        Diagram first = none;
        std::uint32_t second = 0;
        Diagram third = none;

        bool operator==(const Call &) const = default;
    };

    Forest();

    [[nodiscard]] Level levelOf(Diagram node) const { return m_nodes[node].level; }
    /// In the order of their codes.
    [[nodiscard]] std::span<const Edge> edgesOf(Diagram node) const
    {
        return {m_nodes[node].edges, m_nodes[node].count};
    }
    [[nodiscard]] Diagram childOf(Diagram node, Code code) const;

    [[nodiscard]] Diagram only(const Codes &state);
    [[nodiscard]] bool contains(Diagram set, const Codes &state) const;
    /// Some state of \a set, which must not be empty.
    [[nodiscard]] Codes anyOf(Diagram set) const;
    [[nodiscard]] double count(Diagram set) const;

    [[nodiscard]] Diagram unite(Diagram one, Diagram other);
    [[nodiscard]] Diagram intersect(Diagram one, Diagram other);
    [[nodiscard]] Diagram subtract(Diagram one, Diagram other);
    /// Existential abstraction of the levels above \a level: what the states of \a set are from there down.
    [[nodiscard]] Diagram tailsOf(Diagram set, Level level);
    /// The states of \a set in which some level has a code that \a wanted accepts.
    [[nodiscard]] Diagram having(Diagram set, const std::function<bool(Level, Code)> &wanted);

    /// The node whose children are what \a change makes of those of \a node.
    template <typename Change>
    [[nodiscard]] Diagram mapChildren(Diagram node, Change change)
    {
        Builder builder(*this);
        for (const Edge edge : edgesOf(node))
            builder.add(edge.code, change(edge));
        return builder.finish(levelOf(node));
    }

    [[nodiscard]] std::uint32_t newOperation() { return ++m_operations; }
    /// The result of \a compute, which is not called if the cache still has that of \a call.
    template <typename Compute>
    [[nodiscard]] Diagram memoized(const Call &call, Compute compute)
    {
        if (const Memo &memo = m_cache[slotOf(call)]; memo.call == call)
            return memo.result;
        if (!spend(1 + m_nodes[call.first].count / edgesPerWork))
            return none;
        const Diagram result = compute();
        remember(call, result);
        return result;
    }

    /// From now on, \a mayGoOn is called every few thousand units of work, and can interrupt.
    void watch(std::function<bool()> mayGoOn);
    /// Counts \a work, in units of about one operation on a small node. Returns false once interrupted.
    bool spend(std::size_t work);
    void interrupt() { m_isInterrupted = true; }
    [[nodiscard]] bool isInterrupted() const { return m_isInterrupted; }
    [[nodiscard]] std::size_t work() const { return m_work; }
    [[nodiscard]] std::size_t bytes() const;

private:
    static constexpr std::uint32_t edgesPerWork = 4;

    struct Node
    {
        const Edge *edges = nullptr;
        std::uint32_t count = 0;
        Level level = 0;
    };

    /// An entry of the unique table. It keeps the hash, so that most probes need not read the node.
    struct Entry
    {
        std::uint32_t hash = 0;
        Diagram node = none;
    };

    struct Memo
    {
        Call call;
        Diagram result = none;
    };

    [[nodiscard]] Diagram intern(Level level, std::span<const Edge> edges);
    void growUniqueTable();
    [[nodiscard]] Diagram having(Diagram set, const std::function<bool(Level, Code)> &wanted,
                                 std::uint32_t operation);
    [[nodiscard]] std::size_t slotOf(const Call &call) const
    {
        const std::uint64_t hash = (std::uint64_t{call.first} * 0x9E3779B97F4A7C15U)
                                   + (call.second * 0xC2B2AE3D27D4EB4FU) + (call.third * 0x165667B19E3779F9U)
                                   + (call.operation * 0xD6E8FEB86659FD93U);
        return (hash >> 32U) & (m_cache.size() - 1);
    }
    void remember(const Call &call, Diagram result);

    std::vector<Node> m_nodes;
    std::vector<std::vector<Edge>> m_blocks; ///< A block never grows, so edges stay where they are.
    std::size_t m_edgeBytes = 0;
    std::vector<Entry> m_unique; ///< Open addressing.
    std::vector<Memo> m_cache;   ///< Direct-mapped, so a new result may evict an old one.
    std::size_t m_remembered = 0;
    std::vector<Edge> m_pending;

    std::uint32_t m_operations = 0;
    std::uint32_t m_unite = newOperation();
    std::uint32_t m_intersect = newOperation();
    std::uint32_t m_subtract = newOperation();
    std::uint32_t m_tails = newOperation();

    std::function<bool()> m_mayGoOn;
    std::size_t m_work = 0;
    std::size_t m_nextCheck = 0;
    bool m_isInterrupted = false;
};

} // namespace latchkey::proving
