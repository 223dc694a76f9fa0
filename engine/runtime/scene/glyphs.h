#pragma once

#include "scene/sprite.h"

namespace latchkey {

/// Sets the text of \a lettering in a bitmap font, whose picture has \a sheetSize. Lines break between words,
/// and are aligned in \a box. A character that the font lacks leaves a gap.
[[nodiscard]] std::vector<Sprite::Glyph> layOutGlyphs(const GlyphSheet &font, Size sheetSize,
                                                      const Sprite::Lettering &lettering, const Rect &box);

} // namespace latchkey
