#include "game/game.h"

#include "format/save/savefile.h"

namespace latchkey {

Game::Game(StoryPtr story, std::uint64_t seed, StepOptions options, LocationId start)
    : m_story(std::move(story))
    , m_seed(seed)
    , m_options(options)
    , m_startId(start ? QString::fromStdString(m_story->story.locations[start].id) : QString())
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
    m_state = std::move(m_history[m_history.size() - steps]);
    m_history.resize(m_history.size() - steps);
    return true;
}

void Game::restore(State state)
{
    if (state != m_state)
        m_history.push_back(std::exchange(m_state, std::move(state)));
}

void Game::resume(State state)
{
    m_state = std::move(state);
    m_history.clear();
}

QStringList Game::reload(StoryPtr story)
{
    const StoryPtr before = std::exchange(m_story, std::move(story));
    open();

    // Carrying a state over costs time by the thing, and an edit must reach the preview at once.
    constexpr std::size_t thingsToCarry = 2000;
    const std::size_t kept = std::min(m_history.size(), thingsToCarry / (m_state.flags.size() + 1));
    m_history.erase(m_history.begin(), m_history.end() - static_cast<std::ptrdiff_t>(kept));
    for (State &past : m_history)
        past = carryOver(*before, past, *m_story).state;

    Restored restored = carryOver(*before, m_state, *m_story);
    m_state = std::move(restored.state);
    return restored.notes;
}

} // namespace latchkey
