#pragma once

#include "media/swf/shape.h"
#include "media/swf/tags.h"

#include <QHash>

namespace latchkey::media::swf {

struct Font
{
    struct Glyph
    {
        SharedShape shape; ///< White, so that a colour transform can tint it.
        qreal advance = 0;
    };

    QString family;
    bool bold = false;
    bool italic = false;
    qreal em = 1024;  ///< The font's height in the units of its glyphs and of the measures below.
    qreal ascent = 0; ///< 0 if the file has no measures.
    qreal descent = 0;
    std::vector<Glyph> glyphs;
    QHash<char32_t, size_t> glyphOfLetter;
};

/// Reads DefineFont to DefineFont3, after the id.
[[nodiscard]] Font readFont(Tag tag, Reader &reader, Library &library);

/// The system's font that is most like \a wanted, with glyphs for \a letters.
[[nodiscard]] Font systemFont(const Font &wanted, const QString &letters, Library &library);

} // namespace latchkey::media::swf
