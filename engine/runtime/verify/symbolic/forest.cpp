#include "verify/symbolic/forest.h"

#include <algorithm>
#include <limits>
#include <unordered_map>
#include <utility>

namespace latchkey::proving {

namespace {

constexpr std::size_t firstTableSize = 512;
constexpr std::size_t largestCache = std::size_t{1} << 22U;
/// Most results are never asked for again, and a small cache is a fast one.
constexpr std::size_t resultsPerEntry = 3;
constexpr std::size_t largestBlock = std::size_t{1} << 17U;
constexpr std::size_t workBetweenChecks = 4096;

std::uint32_t hashOf(Level level, std::span<const Forest::Edge> edges)
{
    std::uint64_t hash = level;
    for (const Forest::Edge edge : edges)
        hash =
            ((hash ^ (hash >> 29U)) + ((std::uint64_t{edge.code} << 32U) | edge.child)) * 0x9E3779B97F4A7C15;
    return static_cast<std::uint32_t>(hash >> 32U);
}

} // namespace

Diagram Forest::Builder::finish(Level level)
{
    std::vector<Edge> &edges = m_forest.m_pending;
    const auto first = [&] { return edges.begin() + static_cast<std::ptrdiff_t>(m_first); };
    if (std::adjacent_find(first(), edges.end(), [](Edge a, Edge b) { return a.code >= b.code; })
        != edges.end()) {
        std::sort(first(), edges.end(),
                  [](Edge a, Edge b) { return std::pair(a.code, a.child) < std::pair(b.code, b.child); });
        std::size_t last = m_first;
        for (std::size_t at = m_first + 1; at < edges.size(); ++at) {
            if (edges[at].code != edges[last].code) {
                edges[++last] = edges[at];
            } else if (edges[at].child != edges[at - 1].child) {
                // Uniting may move the pending edges.
                const Diagram both = m_forest.unite(edges[last].child, edges[at].child);
                edges[last].child = both;
            }
        }
        edges.resize(last + 1);
    }
    return m_forest.intern(level, {first(), edges.end()});
}

Forest::Forest()
    : m_nodes(2, {.level = std::numeric_limits<Level>::max()})
    , m_blocks(1)
    , m_unique(firstTableSize)
    , m_cache(firstTableSize)
{}

Diagram Forest::intern(Level level, std::span<const Edge> edges)
{
    if (edges.empty() || m_isInterrupted)
        return none;
    const std::uint32_t hash = hashOf(level, edges);
    const std::size_t mask = m_unique.size() - 1;
    std::size_t at = hash & mask;
    for (; m_unique[at].node != none; at = (at + 1) & mask) {
        const Entry entry = m_unique[at];
        if (entry.hash == hash && levelOf(entry.node) == level
            && std::ranges::equal(edgesOf(entry.node), edges))
            return entry.node;
    }

    if (const std::vector<Edge> &last = m_blocks.back(); last.size() + edges.size() > last.capacity()) {
        const std::size_t size =
            std::max(edges.size(), std::clamp(2 * last.capacity(), firstTableSize, largestBlock));
        m_blocks.emplace_back().reserve(size);
        m_edgeBytes += size * sizeof(Edge);
    }
    std::vector<Edge> &block = m_blocks.back();
    const auto added = static_cast<Diagram>(m_nodes.size());
    m_nodes.push_back({&*block.insert(block.end(), edges.begin(), edges.end()),
                       static_cast<std::uint32_t>(edges.size()), level});
    m_unique[at] = {hash, added};
    if (2 * m_nodes.size() > m_unique.size())
        growUniqueTable();
    return added;
}

void Forest::growUniqueTable()
{
    for (const Entry entry : std::exchange(m_unique, std::vector<Entry>(2 * m_unique.size()))) {
        std::size_t at = entry.hash;
        while (entry.node != none && m_unique[at & (m_unique.size() - 1)].node != none)
            ++at;
        if (entry.node != none)
            m_unique[at & (m_unique.size() - 1)] = entry;
    }
}

void Forest::remember(const Call &call, Diagram result)
{
    if (m_isInterrupted)
        return;
    if (++m_remembered > resultsPerEntry * m_cache.size() && m_cache.size() < largestCache) {
        for (const Memo &memo : std::exchange(m_cache, std::vector<Memo>(2 * m_cache.size()))) {
            if (memo.call.operation != 0)
                m_cache[slotOf(memo.call)] = memo;
        }
    }
    m_cache[slotOf(call)] = {call, result};
}

void Forest::watch(std::function<bool()> mayGoOn)
{
    m_mayGoOn = std::move(mayGoOn);
    m_isInterrupted = false;
}

bool Forest::spend(std::size_t work)
{
    m_work += work;
    if (m_work >= m_nextCheck && !m_isInterrupted) {
        m_nextCheck = m_work + workBetweenChecks;
        m_isInterrupted = m_mayGoOn && !m_mayGoOn();
    }
    return !m_isInterrupted;
}

std::size_t Forest::bytes() const
{
    return m_nodes.capacity() * sizeof(Node) + m_edgeBytes + m_unique.size() * sizeof(Entry)
           + m_cache.size() * sizeof(Memo);
}

Diagram Forest::childOf(Diagram node, Code code) const
{
    const std::span<const Edge> edges = edgesOf(node);
    if (code < edges.size() && edges[code].code == code)
        return edges[code].child;
    const auto edge = std::ranges::lower_bound(edges, code, {}, &Edge::code);
    return edge != edges.end() && edge->code == code ? edge->child : none;
}

Diagram Forest::only(const Codes &state)
{
    Diagram node = end;
    for (auto level = static_cast<Level>(state.size()); level-- > 0;) {
        const Edge edge{state[level], node};
        node = intern(level, {&edge, 1});
    }
    return node;
}

bool Forest::contains(Diagram set, const Codes &state) const
{
    for (const Code code : state)
        set = childOf(set, code);
    return set == end;
}

Codes Forest::anyOf(Diagram set) const
{
    Codes state;
    for (; set > end; set = edgesOf(set).front().child)
        state.push_back(edgesOf(set).front().code);
    return state;
}

double Forest::count(Diagram set) const
{
    std::unordered_map<Diagram, double> paths{{set, 1}};
    while (!paths.contains(end) && !paths.contains(none)) {
        for (const auto &[node, above] : std::exchange(paths, {})) {
            for (const Edge edge : edgesOf(node))
                paths[edge.child] += above;
        }
    }
    return paths[end];
}

Diagram Forest::unite(Diagram one, Diagram other)
{
    if (one == other || one == none || other == none)
        return std::max(one, other);
    return memoized({m_unite, std::min(one, other), std::max(one, other)}, [&] {
        Builder builder(*this);
        const std::span<const Edge> others = edgesOf(other);
        auto next = others.begin();
        for (const Edge edge : edgesOf(one)) {
            for (; next != others.end() && next->code < edge.code; ++next)
                builder.add(next->code, next->child);
            const bool isShared = next != others.end() && next->code == edge.code;
            builder.add(edge.code, isShared ? unite(edge.child, (next++)->child) : edge.child);
        }
        for (; next != others.end(); ++next)
            builder.add(next->code, next->child);
        return builder.finish(levelOf(one));
    });
}

Diagram Forest::intersect(Diagram one, Diagram other)
{
    if (one == other || one == none || other == none)
        return std::min(one, other);
    return memoized({m_intersect, one, other}, [&] {
        return mapChildren(one, [&](Edge edge) { return intersect(edge.child, childOf(other, edge.code)); });
    });
}

Diagram Forest::subtract(Diagram one, Diagram other)
{
    if (one == other || one == none || other == none)
        return one == other ? none : one;
    return memoized({m_subtract, one, other}, [&] {
        return mapChildren(one, [&](Edge edge) { return subtract(edge.child, childOf(other, edge.code)); });
    });
}

Diagram Forest::tailsOf(Diagram set, Level level)
{
    if (levelOf(set) >= level)
        return set;
    return memoized({m_tails, set, level}, [&] {
        Diagram tails = none;
        for (const Edge edge : edgesOf(set))
            tails = unite(tails, tailsOf(edge.child, level));
        return tails;
    });
}

Diagram Forest::having(Diagram set, const std::function<bool(Level, Code)> &wanted)
{
    return having(set, wanted, newOperation());
}

Diagram Forest::having(Diagram set, const std::function<bool(Level, Code)> &wanted, std::uint32_t operation)
{
    if (set <= end)
        return none;
    return memoized({operation, set}, [&] {
        return mapChildren(set, [&](Edge edge) {
            return wanted(levelOf(set), edge.code) ? edge.child : having(edge.child, wanted, operation);
        });
    });
}

} // namespace latchkey::proving
