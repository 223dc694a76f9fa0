#include "media/swf/font.h"

#include "media/swf/library.h"

#include <QFontMetricsF>

namespace latchkey::media::swf {

namespace {

/// \a table starts with where each glyph lies in it.
std::vector<Font::Glyph> readGlyphs(QByteArrayView table, int count, bool wideOffsets, Library &library)
{
    library.walker.spend(count);
    Reader offsets(table);
    std::vector<Font::Glyph> glyphs(count);
    for (Font::Glyph &glyph : glyphs) {
        Reader reader(table);
        reader.bytes(wideOffsets ? offsets.u32() : offsets.u16());
        glyph.shape = buildShape(readOutlines(reader, {.fills = {QColor(Qt::white)}}, {}, library));
    }
    return glyphs;
}

QString systemFamily(const QString &family)
{
    if (family == u"_serif")
        return QStringLiteral("serif");
    if (family == u"_typewriter")
        return QStringLiteral("monospace");
    return family.isEmpty() || family == u"_sans" ? QStringLiteral("sans-serif") : family;
}

} // namespace

Font readFont(Tag tag, Reader &reader, Library &library)
{
    if (tag == Tag::DefineFont) {
        const QByteArrayView table = reader.rest();
        return {.glyphs = readGlyphs(table, table.isEmpty() ? 0 : Reader(table).u16() / 2, false, library)};
    }

    enum { Bold = 1, Italic = 2, WideCodes = 4, WideOffsets = 8, HasMeasures = 0x80 };
    const int flags = reader.u8();
    reader.u8(); // The language
    Font font = {.family = library.decoded(reader.bytes(reader.u8())).remove(QChar::Null),
                 .bold = bool(flags & Bold),
                 .italic = bool(flags & Italic),
                 .em = tag == Tag::DefineFont3 ? 20'480.0 : 1024.0};
    const int count = reader.u16();
    if (count == 0)
        return font;

    const bool wideOffsets = flags & WideOffsets;
    font.glyphs = readGlyphs(Reader(reader).rest(), count, wideOffsets, library);
    Reader offsets = reader;
    offsets.bytes(qint64(count) * (wideOffsets ? 4 : 2));
    reader.bytes(wideOffsets ? offsets.u32() : offsets.u16());
    for (int glyph = 0; glyph < count; ++glyph)
        font.glyphOfLetter.insert(flags & WideCodes ? reader.u16() : reader.u8(), glyph);

    if (flags & HasMeasures) {
        font.ascent = reader.u16();
        font.descent = reader.u16();
        reader.s16(); // The leading, which each text field gives for itself
        for (Font::Glyph &glyph : font.glyphs)
            glyph.advance = reader.u16();
    }
    return font;
}

Font systemFont(const Font &wanted, const QString &letters, Library &library)
{
    constexpr int partsToFindAFont = 2000;
    constexpr int partsToFindAGlyph = 50;
    library.walker.spend(partsToFindAFont);

    Font font;
    QFont system(systemFamily(wanted.family));
    system.setPixelSize(int(font.em));
    system.setBold(wanted.bold);
    system.setItalic(wanted.italic);
    const QFontMetricsF metrics(system);
    font.ascent = metrics.ascent();
    font.descent = metrics.descent();

    for (const char32_t letter : letters.toUcs4()) {
        if (font.glyphOfLetter.contains(letter))
            continue;
        const QString text = QString::fromUcs4(&letter, 1);
        Piece piece = {.fill = QColor(Qt::white)};
        piece.path.setFillRule(Qt::WindingFill);
        piece.path.addText(0, 0, system, text);
        library.walker.spend(partsToFindAGlyph + piece.path.elementCount());
        font.glyphOfLetter.insert(letter, font.glyphs.size());
        font.glyphs.push_back({shapeOf({piece}), metrics.horizontalAdvance(text)});
    }
    return font;
}

} // namespace latchkey::media::swf
