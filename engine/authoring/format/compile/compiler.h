#pragma once

#include "format/compile/names.h"
#include "format/tree/diagnostic.h"
#include "format/tree/document.h"
#include "model/story.h"

#include <functional>

namespace latchkey {

/// Is shown every text that a player may read, with white space collapsed and a blank line between
/// paragraphs. Gives its translation, or nothing to keep it.
using Translator = std::function<std::optional<QString>(const QString &source, Span span)>;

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
