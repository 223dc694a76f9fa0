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

/// Runs a block that a sheet or an event has reached in sequence. Triggers never match here: see
/// Triggers::fire().
Flow runBlock(Interpreter &game, const Block &block);
/// Tests the conditions from the one at \a from on, and runs the body if they hold.
Flow runConditions(Interpreter &game, BlockRun &run, std::size_t from);
Flow runBlockBody(Interpreter &game, BlockRun &run);

/// \a run is null for a `require*` among actions.
bool holds(Interpreter &game, const Condition &condition, const BlockRun *run = nullptr);
/// Tests the conditions of a block with `any`, and returns whether at least one holds.
bool anyHolds(Interpreter &game, const BlockRun &run);

} // namespace latchkey::interpreter
