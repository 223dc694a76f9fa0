#pragma once

#include "model/edition.h"

namespace latchkey::test {

/// Null if \a bytes are damaged. It has a file of every name.
[[nodiscard]] EditionPtr editionFromBytes(std::string_view bytes);

struct MonkeyReport
{
    std::string fault;        ///< The first rule that was broken, if any.
    std::uint32_t digest = 0; ///< Of all that was shown, said and saved.
    int commands = 0;         ///< Those that the input led to, other than waits.
};

/// Monkey testing: feeds a Playthrough random input and time, and checks after each step what must always
/// hold. The pictures are made up.
[[nodiscard]] MonkeyReport runMonkey(const EditionPtr &edition, std::uint64_t seed, int steps);

} // namespace latchkey::test
