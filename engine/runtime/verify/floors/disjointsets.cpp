#include "verify/floors/disjointsets.h"

#include <algorithm>
#include <numeric>

namespace latchkey::proving {

DisjointSets::DisjointSets(std::size_t size)
    : m_parents(size)
{
    std::iota(m_parents.begin(), m_parents.end(), std::size_t{0});
}

std::size_t DisjointSets::find(std::size_t member)
{
    while (m_parents[member] != member)
        member = m_parents[member] = m_parents[m_parents[member]];
    return member;
}

bool DisjointSets::unite(std::size_t one, std::size_t other)
{
    const auto [lower, higher] = std::minmax({find(one), find(other)});
    m_parents[higher] = lower;
    return lower != higher;
}

} // namespace latchkey::proving
