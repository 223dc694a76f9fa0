#pragma once

#include "media/swf/shape.h"

namespace latchkey::media::swf {

/// Glyphs in their places.
struct Text
{
    struct Letter
    {
        SharedShape shape;
        QTransform matrix;
        QColor color; ///< What the shape's white becomes.
    };

    std::vector<Letter> letters;
};

/// Reads DefineText or DefineText2, after the id.
[[nodiscard]] Text readText(Reader &reader, int version, Library &library);

} // namespace latchkey::media::swf
