#pragma once

namespace latchkey {

class Compilation;

/// Fills in Story::config, once the locations are declared.
void compileConfig(Compilation &unit);

/// Fills in the goal, once all that an expression can name is defined.
void compileGoal(Compilation &unit);

/// Fills in the title from the story as written, once all else is defined.
void compileTitle(Compilation &unit);

} // namespace latchkey
