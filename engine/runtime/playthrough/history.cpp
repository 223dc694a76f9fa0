#include "playthrough/history.h"

#include "play/statepatch.h"
#include "save/restore.h"

namespace latchkey {

namespace {

/// Each run keeps its version of the story in memory, and an author makes versions all day.
constexpr std::size_t mostRuns = 8;

} // namespace

History::History(EditionPtr edition)
    : m_edition(std::move(edition))
{}

std::size_t History::size() const
{
    std::size_t size = 0;
    for (const Run &run : m_runs)
        size += run.size();
    return size;
}

State History::at(std::size_t index) const
{
    auto run = m_runs.begin();
    for (; index >= run->size(); ++run)
        index -= run->size();
    State state = run->newest;
    for (std::size_t later = run->patches.size(); later > index; --later)
        run->patches[later - 1]->apply(state);
    return run->edition == m_edition ? state : carryOver(run->edition->story, state, *m_edition).state;
}

void History::push(State state)
{
    if (!empty() && m_runs.back().edition == m_edition) {
        Run &run = m_runs.back();
        run.patches.push_back(std::make_shared<const StatePatch>(state, run.newest));
        run.newest = std::move(state);
        return;
    }
    if (m_runs.size() == mostRuns)
        m_runs.erase(m_runs.begin());
    m_runs.push_back({m_edition, std::move(state)});
}

State History::pop(std::size_t count)
{
    State oldest = at(size() - count);
    for (; count > 0; --count) {
        Run &run = m_runs.back();
        if (run.patches.empty()) {
            m_runs.pop_back();
        } else {
            run.patches.back()->apply(run.newest);
            run.patches.pop_back();
        }
    }
    return oldest;
}

void History::follow(EditionPtr edition)
{
    m_edition = std::move(edition);
    if (!empty() && m_runs.back().edition->hasSourcesOf(*m_edition))
        m_runs.back().edition = m_edition;
}

} // namespace latchkey
