#pragma once

namespace latchkey::cli {

/// All of `latchkey`. Returns its exit status.
int runProgram(int argc, char **argv);

} // namespace latchkey::cli
