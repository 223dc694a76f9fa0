#include "play/step.h"

#include "play/interpreter/interpreter.h"

namespace latchkey {

Outcome begin(const Story &story, const State &initial, StepOptions options)
{
    interpreter::Interpreter game(story, initial, options);
    game.begin();
    return game.finish(initial);
}

State openingOf(const Story &story, std::uint64_t seed)
{
    return begin(story, State::initial(story, seed)).state;
}

Outcome step(const Story &story, const State &state, const Command &command, StepOptions options)
{
    if (const std::optional<Refusal> refusal = World(story, state).refusalOf(command))
        return {.state = state, .refusal = refusal};
    interpreter::Interpreter game(story, state, options);
    std::visit([&](const auto &given) { game.play(given); }, command);
    return game.finish(state);
}

std::optional<double> secondsUntilDue(const Story &story, const State &state)
{
    return state.ended ? std::nullopt : interpreter::pacingOf(story).secondsUntilDue({story, state});
}

command::Wait passingTurn(const Story &story)
{
    return {story.usesTime ? 0.0 : 1.0};
}

} // namespace latchkey
