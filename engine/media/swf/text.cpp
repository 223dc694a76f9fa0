#include "media/swf/text.h"

#include "media/swf/library.h"

namespace latchkey::media::swf {

Text readText(Reader &reader, int version, Library &library)
{
    enum { HasX = 1, HasY = 2, HasColor = 4, HasFont = 8 };
    reader.rect();
    const QTransform matrix = reader.matrix();
    const int glyphBits = reader.u8();
    const int advanceBits = reader.u8();

    // Each run of glyphs keeps from the one before it whatever it does not give.
    Text text;
    const Font *font = nullptr;
    QColor color = Qt::black;
    QPointF pen;
    qreal height = 0;
    while (const int flags = reader.bytesLeft() > 0 ? reader.u8() : 0) {
        if (flags & HasFont)
            font = library.font(reader.u16());
        if (flags & HasColor)
            color = version >= 2 ? reader.rgba() : reader.rgb();
        if (flags & HasX)
            pen.setX(reader.s16());
        if (flags & HasY)
            pen.setY(reader.s16());
        if (flags & HasFont)
            height = reader.u16();

        const int count = reader.u8();
        library.walker.spend(1 + count);
        for (int i = 0; i < count; ++i) {
            const quint32 glyph = reader.bits(glyphBits);
            if (font && glyph < font->glyphs.size()) {
                const qreal scale = height / font->em;
                text.letters.push_back({font->glyphs[glyph].shape,
                                        QTransform(scale, 0, 0, scale, pen.x(), pen.y()) * matrix, color});
            }
            pen.rx() += reader.signedBits(advanceBits);
        }
    }
    return text;
}

} // namespace latchkey::media::swf
