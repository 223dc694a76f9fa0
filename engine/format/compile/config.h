#pragma once

namespace latchkey {

class Compilation;

/// Fills in Story::config, once the locations are declared.
void compileConfig(Compilation &unit);

/// Fills in the title from the story as written, once all else is defined.
void compileTitle(Compilation &unit);

} // namespace latchkey
