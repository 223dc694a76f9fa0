#pragma once

#include "format/compile/names.h"
#include "format/compile/translator.h"
#include "format/tree/diagnostic.h"
#include "format/tree/document.h"
#include "model/story.h"

namespace latchkey {

struct Compiled
{
    Story story;
    Names names;
    CrossReference crossReference;
};

/// Compiles all that can be, and reports the rest. The story can be played if `config.start` is set.
[[nodiscard]] Compiled compile(const Document &document, const Translator &translator,
                               Diagnostics &diagnostics);

} // namespace latchkey
