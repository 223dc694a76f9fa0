#include "game/history.h"

#include "format/save/savefile.h"
#include "play/statepatch.h"

namespace latchkey {

namespace {

/// Each run keeps its version of the story in memory, and an author makes versions all day.
constexpr std::size_t mostRuns = 8;

} // namespace

History::History(StoryPtr story)
    : m_story(std::move(story))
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
    return run->story == m_story ? state : carryOver(*run->story, state, *m_story).state;
}

void History::push(State state)
{
    if (!empty() && m_runs.back().story == m_story) {
        Run &run = m_runs.back();
        run.patches.push_back(std::make_shared<const StatePatch>(state, run.newest));
        run.newest = std::move(state);
        return;
    }
    if (m_runs.size() == mostRuns)
        m_runs.erase(m_runs.begin());
    m_runs.push_back({m_story, std::move(state)});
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

void History::follow(StoryPtr story)
{
    m_story = std::move(story);
    if (!empty() && m_runs.back().story->hasSourcesOf(*m_story))
        m_runs.back().story = m_story;
}

} // namespace latchkey
