#include "runtime/replay.h"

#include "model/bytes.h"
#include "model/overloaded.h"
#include "playthrough/game.h"
#include "runtime/monkey.h"
#include "save/savetext.h"

namespace latchkey::test {

std::string outcomeOfReplay(std::string_view sealed)
{
    constexpr int monkeySteps = 400;
    const std::optional<Replay> replay = bytes::unseal<Replay>(sealed);
    const EditionPtr edition = replay ? editionFromBytes(replay->story) : nullptr;
    if (!replay || !edition)
        return "This is no replay.";

    Game game(edition);
    for (const auto &move : replay->moves)
        std::visit(Overloaded{[&](const Command &command) { game.play(command); },
                              [&](const State &state) { game.restore(state); }},
                   move);
    const MonkeyReport report = runMonkey(edition, sealed.size(), monkeySteps);
    return writeSaveText(game.world()) + '\n' + report.fault + std::to_string(report.digest);
}

} // namespace latchkey::test
