#pragma once

#include "format/tree/diagnostic.h"

namespace latchkey::cli {

/// Prints diagnostics that are a command's result: a line each for a program, and for a person at a terminal
/// with their lines of \a sources.
void printFindings(const std::vector<Diagnostic> &diagnostics, const Sources &sources);

} // namespace latchkey::cli
