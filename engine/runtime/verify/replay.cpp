#include "verify/replay.h"

#include "model/hasaction.h"

#include <map>

namespace latchkey::proving {

namespace {

/// The slots of a player's first game. A search has none, so to it `loadGame` does nothing.
class FreshSlots final : public Checkpoints
{
public:
    void save(const std::string &slot, const State &state) override { m_slots[slot] = state; }

    [[nodiscard]] std::optional<State> load(const std::string &slot) const override
    {
        const auto found = m_slots.find(slot);
        return found == m_slots.end() ? std::nullopt : std::optional(found->second);
    }

private:
    std::map<std::string, State> m_slots;
};

} // namespace

Replay replay(const Rules &rules, const Evidence &evidence, std::vector<State> *states)
{
    const std::vector<Command> &path = evidence.commands;
    FreshSlots saved;
    const StepOptions options{.checkpoints = &saved};
    Replay replay{.end = begin(rules.story, State::initial(rules.story, evidence.seed), options).state};
    for (std::size_t at = 0; !replay.isRefused; ++at) {
        if (states)
            states->push_back(replay.end);
        if (at == path.size())
            break;
        Outcome outcome = step(rules.story, replay.end, path[at], options);
        replay.isRefused = outcome.refusal.has_value();
        if (replay.fairCommands == at && rules.fairness.foulsOf(replay.end, path[at], outcome).empty())
            ++replay.fairCommands;
        replay.end = std::move(outcome.state);
    }
    return replay;
}

bool loadsGames(const Story &story)
{
    return hasAction(story, [](const Action &action) {
        const auto *use = std::get_if<action::UseCheckpoint>(&action.effect);
        return use && use->loads;
    });
}

} // namespace latchkey::proving
