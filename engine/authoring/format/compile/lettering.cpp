#include "format/compile/lettering.h"

#include "format/tr.h"

namespace latchkey {

using format::Tr;

namespace {

LabelStyle labelStyle(Compilation &unit, const Node &node, const LabelStyle &usual)
{
    const auto word = [&]<typename Word>(QStringView name, Word otherwise) {
        return static_cast<Word>(Compilation::word(node, name).value_or(static_cast<int>(otherwise)));
    };
    const Written &font = node.attribute(u"font");
    return {
        .font = font.isBlank() ? usual.font : unit.font(font),
        .size = node.attribute(u"size").number().value_or(usual.size),
        .bold = node.attribute(u"bold").flag().value_or(usual.bold),
        .horizontal = word(u"align", usual.horizontal),
        .vertical = word(u"valign", usual.vertical),
        .italic = node.attribute(u"italic").flag().value_or(usual.italic),
        .control = word(u"control", usual.control),
    };
}

std::optional<GlyphSheet> glyphSheet(Compilation &unit, const Node &node,
                                     const std::optional<GlyphSheet> &usual)
{
    const Written &picture = node.attribute(u"glyphs");
    if (picture.isBlank() && !usual)
        return std::nullopt;
    GlyphSheet font = usual.value_or(GlyphSheet());
    if (!picture.isBlank())
        font.picture = unit.file(ValueKind::Picture, picture);
    if (const QString &characters = node.attribute(u"characters").value; !characters.isEmpty())
        font.characters = characters.toStdString();
    for (const auto &[name, number] : {std::pair{u"glyphWidth", &font.cell.width},
                                       {u"glyphHeight", &font.cell.height},
                                       {u"spacing", &font.spacing},
                                       {u"lineSpacing", &font.lineSpacing}})
        *number = node.attribute(name).number().value_or(*number);
    if (const Written &widths = node.attribute(u"widths"); !widths.isBlank()) {
        font.widths.clear();
        for (const QString &word : widths.collapsed().split(u' ')) {
            const std::optional<double> width = Written{word}.number();
            if (!width)
                unit.diagnostics.error(widths.span, Tr::tr("'%1' is not a number").arg(excerpt(word)));
            font.widths.push_back(width.value_or(font.cell.width));
        }
    }
    if (font.cell.width >= 1 && font.cell.height >= 1 && !font.characters.empty())
        return font;
    unit.diagnostics.error(node.nameSpan,
                           Tr::tr("'glyphs' needs 'characters', 'glyphWidth' and 'glyphHeight'"));
    return std::nullopt;
}

} // namespace

void readLettering(Compilation &unit, const Node &node, const Thing &usual, Thing &label)
{
    label.style = labelStyle(unit, node, usual.style);
    label.glyphs = glyphSheet(unit, node, usual.glyphs);
    if (label.glyphs && !node.attribute(u"glyphs").isBlank() && node.attribute(u"size").isBlank())
        label.style.size = label.glyphs->cell.height;
}

} // namespace latchkey
