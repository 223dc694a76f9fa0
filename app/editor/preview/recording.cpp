#include "editor/preview/recording.h"

#include "play/step.h"
#include "scenario/recorder.h"

#include <cmath>

namespace latchkey::editor {

namespace {

/// Plays \a turns from \a state, and gives their lines. Nothing if they have other effects than when they
/// were recorded, or do not end in \a goal.
std::optional<QStringList> replayed(State state, std::span<const RecordedTurn> turns, const State &goal)
{
    QStringList lines;
    for (const RecordedTurn &turn : turns) {
        const Story &story = turn.story->story;
        const auto *walk = std::get_if<command::Walk>(&turn.command);
        const Command command = walk ? rounded(*walk) : turn.command;
        Outcome outcome = step(story, state, command);
        if (outcome.refusal || (turn.isMereWalk && outcome.zone))
            return std::nullopt;
        const QStringList own = recordStep({story, state}, command, outcome);
        if (own.mid(1) != turn.lines.mid(1))
            return std::nullopt;
        lines += own;
        state = std::move(outcome.state);
    }
    return state == goal ? std::optional(lines) : std::nullopt;
}

/// All of \a run but its last turn are mere walks.
QStringList shortestLinesFor(std::span<const RecordedTurn> run)
{
    // The cost is quadratic, because each try replays all the turns that it keeps.
    constexpr std::size_t mostTried = 16;
    const bool hasWalks = std::holds_alternative<command::Walk>(run.front().command);
    for (std::size_t kept = run.back().isMereWalk ? 0 : 1;
         hasWalks && kept <= std::min(run.size(), mostTried); ++kept) {
        if (const std::optional<QStringList> lines =
                replayed(run.front().before, run.last(kept), run.back().after))
            return *lines;
    }
    QStringList lines;
    for (const RecordedTurn &turn : run)
        lines += turn.lines;
    return lines;
}

} // namespace

command::Walk rounded(const command::Walk &walk)
{
    return {{std::round(walk.to.x), std::round(walk.to.y)}};
}

QStringList scenarioOf(std::span<const RecordedTurn> turns)
{
    QStringList lines;
    while (!turns.empty()) {
        std::size_t length = 1;
        while (length < turns.size() && turns[length - 1].isMereWalk
               && turns[length].story == turns.front().story)
            ++length;
        lines += shortestLinesFor(turns.first(length));
        turns = turns.subspan(length);
    }
    return lines;
}

} // namespace latchkey::editor
