#pragma once

#include <algorithm>
#include <vector>

namespace latchkey {

/// Sorts \a list, and drops its repeats.
template <typename T>
void makeSet(std::vector<T> &list)
{
    std::ranges::sort(list);
    list.erase(std::ranges::unique(list).begin(), list.end());
}

} // namespace latchkey
