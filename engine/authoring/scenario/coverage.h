#pragma once

#include "format/loadedstory.h"
#include "play/outcome.h"

namespace latchkey {

/// Which parts of one story have run.
class Coverage
{
public:
    struct Tally
    {
        int reached = 0;
        int total = 0;
    };

    struct Gap
    {
        Place place;
        QString message;
    };

    struct Report
    {
        std::vector<Gap> gaps; ///< In the order of files and lines.
        Tally bodies;          ///< Events, methods, sheets, blocks, choices and cut-scenes.
        Tally actions;
        Tally failures; ///< Of `require*` actions.
    };

    /// Takes what a step with StepOptions::trace recorded.
    void add(const std::vector<TraceEntry> &trace);

    [[nodiscard]] Report report(const LoadedStory &story) const;

private:
    std::set<TraceEntry> m_reached;
};

} // namespace latchkey
