#pragma once

namespace latchkey::interpreter {

class Interpreter;

/// Lets the pose of each thing in the location play for one tick.
void advancePoses(Interpreter &game);

} // namespace latchkey::interpreter
