#include "playthrough/game.h"

#include "save/indices.h"
#include "save/savetext.h"

namespace latchkey {

namespace {

class StoredCheckpoints final : public Checkpoints
{
public:
    StoredCheckpoints(const Edition &edition, Memory &memory)
        : m_edition(edition)
        , m_memory(memory)
    {}

    [[nodiscard]] StepOptions addedTo(StepOptions options)
    {
        options.checkpoints = this;
        return options;
    }

    void save(const std::string &slot, const State &state) override
    {
        m_memory.setCheckpoint(slot, writeSaveText({m_edition.story, state}));
    }

    [[nodiscard]] std::optional<State> load(const std::string &slot) const override
    {
        const std::string *text = m_memory.checkpoint(slot);
        if (!text)
            return std::nullopt;
        tl::expected<Restored, Message> restored = readSaveText(m_edition, *text);
        return restored ? std::optional(std::move(restored->state)) : std::nullopt;
    }

private:
    const Edition &m_edition;
    Memory &m_memory;
};

} // namespace

Game::Game(EditionPtr edition, std::uint64_t seed, StepOptions options, LocationId start, Memory memory)
    : m_edition(std::move(edition))
    , m_seed(seed)
    , m_options(options)
    , m_startId(start ? m_edition->story.locations[start].id : std::string())
    , m_memory(std::move(memory))
    , m_history(m_edition)
{
    m_memoryAfterOpening = open();
    m_state = m_opening.state;
}

// An opening also runs behind the title screen, and for each reload. So what it sets and saves reaches the
// Memory only when the player gives the first command.
Memory Game::open()
{
    State initial = State::initial(story(), m_seed);
    if (const LocationId start =
            m_startId.empty() ? LocationId{} : save::RowFinder(story()).find<Location>(m_startId))
        initial.location = start;
    m_memory.recall(story(), initial);
    Memory memory = m_memory;
    StoredCheckpoints checkpoints(*m_edition, memory);
    m_opening = begin(story(), initial, checkpoints.addedTo(m_options));
    return memory;
}

StateSequence Game::states() const
{
    return {m_history.size() + 1,
            [this](std::size_t index) { return index < m_history.size() ? m_history.at(index) : m_state; }};
}

Outcome Game::play(const Command &command)
{
    if (std::optional<Memory> opened = std::exchange(m_memoryAfterOpening, std::nullopt))
        m_memory = std::move(*opened);
    StoredCheckpoints checkpoints(*m_edition, m_memory);
    Outcome outcome = step(story(), m_state, command, checkpoints.addedTo(m_options));
    if (isRoutine(command, outcome))
        m_state = outcome.state;
    else
        advanceTo(outcome.state);
    m_memory.note(world());
    return outcome;
}

bool Game::undo(std::size_t steps)
{
    if (steps == 0 || steps > m_history.size())
        return false;
    m_state = recalled(m_history.pop(steps));
    return true;
}

void Game::restart(std::uint64_t seed)
{
    m_seed = seed;
    m_memoryAfterOpening = open();
    advanceTo(m_opening.state);
}

void Game::restore(State state)
{
    advanceTo(recalled(std::move(state)));
}

State Game::recalled(State state)
{
    m_memoryAfterOpening.reset();
    m_memory.recall(story(), state);
    return state;
}

void Game::advanceTo(State state)
{
    if (state != m_state)
        m_history.push(std::exchange(m_state, std::move(state)));
}

void Game::resume(State state)
{
    m_state = recalled(std::move(state));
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
