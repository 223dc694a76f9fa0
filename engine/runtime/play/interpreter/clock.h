#pragma once

#include "model/action.h"

namespace latchkey::interpreter {

class Interpreter;

/// A timer that is later than this starts afresh instead of catching up.
inline constexpr double tolerableDelay = 0.04;

/// Puts off the rest of the running body.
void suspend(Interpreter &game, const action::Wait &action);
/// Advances the game's time to \a time, and resumes the waits that fall due on the way.
void resumeUntil(Interpreter &game, double time);
[[nodiscard]] bool timerFires(Interpreter &game, const condition::Every &every);

} // namespace latchkey::interpreter
