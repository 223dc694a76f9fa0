#pragma once

namespace latchkey {

class Compilation;

/// Fills in Story::config, once the locations are declared.
void compileConfig(Compilation &unit);

} // namespace latchkey
