#include "playthrough/game.h"

#include "save/indices.h"
#include "save/restore.h"

namespace latchkey {

Game::Game(EditionPtr edition, std::uint64_t seed, StepOptions options, LocationId start)
    : m_edition(std::move(edition))
    , m_seed(seed)
    , m_options(options)
    , m_startId(start ? m_edition->story.locations[start].id : std::string())
    , m_history(m_edition)
{
    open();
    m_state = m_opening.state;
}

void Game::open()
{
    State initial = State::initial(story(), m_seed);
    if (const LocationId start =
            m_startId.empty() ? LocationId{} : save::RowFinder(story()).find<Location>(m_startId))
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
    if (isRoutine(command, outcome))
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

void Game::restart(std::uint64_t seed)
{
    m_seed = seed;
    open();
    restart();
}

void Game::restore(State state)
{
    if (state != m_state)
        m_history.push(std::exchange(m_state, std::move(state)));
}

void Game::resume(State state)
{
    m_state = std::move(state);
    m_history = History(m_edition);
}

std::vector<Message> Game::reload(EditionPtr edition)
{
    const EditionPtr before = std::exchange(m_edition, std::move(edition));
    open();
    m_history.follow(m_edition);
    if (before->hasSourcesOf(*m_edition))
        return {};
    Restored restored = carryOver(before->story, m_state, *m_edition);
    m_state = std::move(restored.state);
    return restored.notes;
}

} // namespace latchkey
