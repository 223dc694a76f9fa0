#include "verify/floors/partition.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace latchkey::proving {

void Partition::add(Run run)
{
    m_runs.push_back(run);
    m_labelCount = std::max(m_labelCount, run.label + 1);
}

void Partition::extend(Run run)
{
    Run *last = m_runs.empty() ? nullptr : &m_runs.back();
    if (last && last->y == run.y && last->right + 1 == run.left && last->label == run.label)
        last->right = run.right;
    else
        add(run);
}

std::optional<std::size_t> Partition::find(Point pixel) const
{
    const auto run = std::ranges::partition_point(
        m_runs, [pixel](const Run &it) { return it.y < pixel.y || (it.y == pixel.y && it.right < pixel.x); });
    if (run == m_runs.end() || run->y != pixel.y || run->left > pixel.x || std::floor(pixel.x) != pixel.x)
        return std::nullopt;
    return run - m_runs.begin();
}

std::optional<Partition::Label> Partition::labelAt(Point pixel) const
{
    const std::optional<std::size_t> run = find(pixel);
    return run ? std::optional(m_runs[*run].label) : std::nullopt;
}

Partition Partition::refinedBy(const Partition &other) const
{
    std::vector<std::pair<int, int>> cuts;
    for (const Partition *partition : {this, &other}) {
        const auto sorted = std::ssize(cuts);
        for (const Run &run : partition->m_runs)
            cuts.insert(cuts.end(), {{run.y, run.left}, {run.y, run.right + 1}});
        std::ranges::inplace_merge(cuts, cuts.begin() + sorted);
    }

    Partition refined;
    std::map<std::pair<std::optional<Label>, std::optional<Label>>, Label> labels;
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        Run run{cuts[cut - 1].first, cuts[cut - 1].second, cuts[cut].second - 1};
        const std::pair both(labelAt(run.at(run.left)), other.labelAt(run.at(run.left)));
        if (cuts[cut] == cuts[cut - 1] || !(both.first || both.second))
            continue;
        run.label = labels.try_emplace(both, static_cast<Label>(labels.size())).first->second;
        refined.extend(run);
    }
    return refined;
}

} // namespace latchkey::proving
