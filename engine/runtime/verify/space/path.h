#pragma once

#include "model/expression.h"
#include "play/command.h"

namespace latchkey::proving {

/// What one `random` or `choose` drew, from 0 up to 1.
struct Draw
{
    const Expression *site = nullptr;
    double luck = 0;
};

/// A command, and the luck that it had in the draws that matter.
struct Play
{
    Command command;
    std::vector<Draw> draws;
};

using Path = std::vector<Play>;

/// A path from one of several states in which a search began.
struct Trail
{
    std::size_t start = 0;
    Path path;
};

[[nodiscard]] inline std::vector<Command> commandsOf(const Path &path)
{
    std::vector<Command> commands;
    commands.reserve(path.size());
    for (const Play &play : path)
        commands.push_back(play.command);
    return commands;
}

} // namespace latchkey::proving
