#pragma once

#include <cstddef>
#include <vector>

namespace latchkey::proving {

/// Union-find over the numbers below a size.
class DisjointSets
{
public:
    explicit DisjointSets(std::size_t size);

    /// The lowest number of the set.
    [[nodiscard]] std::size_t find(std::size_t member);
    /// Tells whether the two were apart.
    bool unite(std::size_t one, std::size_t other);

private:
    std::vector<std::size_t> m_parents;
};

} // namespace latchkey::proving
