#pragma once

#include "model/geometry.h"

#include <cstdint>

namespace latchkey::proving {

/// A partition of some whole pixels into labelled classes, run-length encoded.
class Partition
{
public:
    using Label = std::uint32_t;

    /// Pixels side by side, from `left` to `right` inclusive.
    struct Run
    {
        int y = 0;
        int left = 0;
        int right = 0;
        Label label = 0;

        [[nodiscard]] Point at(int x) const { return {static_cast<double>(x), static_cast<double>(y)}; }
    };

    /// Runs must come in reading order.
    void add(Run run);
    /// Like add(), but lengthens the last run if \a run continues it.
    void extend(Run run);

    [[nodiscard]] const std::vector<Run> &runs() const { return m_runs; }
    /// One more than the highest label.
    [[nodiscard]] Label labelCount() const { return m_labelCount; }
    /// The index of the run that holds \a pixel.
    [[nodiscard]] std::optional<std::size_t> find(Point pixel) const;
    [[nodiscard]] std::optional<Label> labelAt(Point pixel) const;
    /// The coarsest common refinement. It holds the pixels of both, and numbers its labels from 0.
    [[nodiscard]] Partition refinedBy(const Partition &other) const;

private:
    std::vector<Run> m_runs;
    Label m_labelCount = 0;
};

} // namespace latchkey::proving
