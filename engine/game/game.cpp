#include "game/game.h"

#include "format/save/savefile.h"

namespace latchkey {

Game::Game(StoryPtr story, std::uint64_t seed, StepOptions options, LocationId start)
    : m_story(std::move(story))
    , m_seed(seed)
    , m_options(options)
    , m_startId(start ? QString::fromStdString(m_story->story.locations[start].id) : QString())
    , m_history(m_story)
{
    open();
    m_state = m_opening.state;
}

void Game::open()
{
    State initial = State::initial(story(), m_seed);
    if (const LocationId start = m_story->names.locations.value(m_startId).id; start && !m_startId.isEmpty())
        initial.location = start;
    m_opening = begin(story(), initial, m_options);
}

StateSequence Game::states() const
{
    return {m_history.size() + 1,
            [this](std::size_t index) { return index < m_history.size() ? m_history.at(index) : m_state; }};
}

Outcome Game::play(const Command &command)
{
    Outcome outcome = step(story(), m_state, command, m_options);
    if (std::holds_alternative<command::Wait>(command))
        m_state = outcome.state;
    else
        restore(outcome.state);
    return outcome;
}

bool Game::undo(std::size_t steps)
{
    if (steps == 0 || steps > m_history.size())
        return false;
    m_state = m_history.pop(steps);
    return true;
}

void Game::restore(State state)
{
    if (state != m_state)
        m_history.push(std::exchange(m_state, std::move(state)));
}

void Game::resume(State state)
{
    m_state = std::move(state);
    m_history = History(m_story);
}

QStringList Game::reload(StoryPtr story)
{
    const StoryPtr before = std::exchange(m_story, std::move(story));
    open();
    m_history.follow(m_story);
    if (before->hasSourcesOf(*m_story))
        return {};
    Restored restored = carryOver(*before, m_state, *m_story);
    m_state = std::move(restored.state);
    return restored.notes;
}

} // namespace latchkey
