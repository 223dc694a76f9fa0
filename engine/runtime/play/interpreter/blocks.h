#pragma once

#include "play/interpreter/interpreter.h"

namespace latchkey::interpreter {

/// One run of a block's conditions.
struct BlockRun
{
    const Block &block;
    const Stimulus *stimulus = nullptr;
    bool elseHolds = true;
    bool ran = false;
};

/// As a sheet or an event does in passing. A block with a trigger does not run that way.
Flow runBlock(Interpreter &game, const Block &block);
/// Tests the conditions from the one at \a from on, and runs the body if they hold.
Flow runConditions(Interpreter &game, BlockRun &run, std::size_t from);
Flow runBlockBody(Interpreter &game, BlockRun &run);

/// \a run is null for a `require*` among actions.
bool holds(Interpreter &game, const Condition &condition, const BlockRun *run = nullptr);
/// For a block with `any`.
bool anyHolds(Interpreter &game, const BlockRun &run);

} // namespace latchkey::interpreter
