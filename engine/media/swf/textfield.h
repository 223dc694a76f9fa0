#pragma once

#include "media/swf/text.h"

namespace latchkey::media::swf {

/// Reads DefineEditText, after the id, and lays out the text that the field starts with.
[[nodiscard]] Text readTextField(Reader &reader, Library &library);

} // namespace latchkey::media::swf
