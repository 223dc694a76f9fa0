#pragma once

#include "cli/invocation.h"

#include <span>

namespace latchkey::cli {

struct Subcommand
{
    /// The least that it can run with; each costs more to start than the one before.
    enum class Needs : std::uint8_t { Core, Painting, Display };

    std::string_view name;
    const char *arguments;
    const char *summary;
    Needs needs;
    Status (*run)(Invocation &);
};

/// In the order of `--help`.
[[nodiscard]] std::span<const Subcommand> subcommands();

// Each lies in the file of its name.
Status chart(Invocation &invocation);
Status check(Invocation &invocation);
Status convert(Invocation &invocation);
Status editStory(Invocation &invocation);
Status exportStory(Invocation &invocation);
Status importGame(Invocation &invocation);
Status newStory(Invocation &invocation);
Status pack(Invocation &invocation);
Status play(Invocation &invocation);
Status render(Invocation &invocation);
Status run(Invocation &invocation);
Status schema(Invocation &invocation);
Status test(Invocation &invocation);
Status translate(Invocation &invocation);
Status verify(Invocation &invocation);
Status voices(Invocation &invocation);
Status tree(Invocation &invocation);

} // namespace latchkey::cli
