#include "scene/glyphs.h"

#include <cmath>
#include <utf8/unchecked.h>

namespace latchkey {

namespace {

/// No stage has room for more.
constexpr std::size_t mostGlyphs = 10'000;

std::u32string charactersOf(const std::string &text)
{
    std::u32string characters;
    utf8::unchecked::utf8to32(text.begin(), text.end(), std::back_inserter(characters));
    return characters;
}

/// The share of the spare room that lies before what is aligned.
double shareOf(Alignment alignment)
{
    return static_cast<int>(alignment) / 2.0;
}

class Typesetter
{
public:
    Typesetter(const GlyphSheet &font, double height)
        : m_font(font)
        , m_characters(charactersOf(font.characters))
        , m_scale(height / font.cell.height)
    {}

    [[nodiscard]] Size cell() const { return {m_font.cell.width * m_scale, m_font.cell.height * m_scale}; }
    /// npos if the font lacks it.
    [[nodiscard]] std::size_t indexOf(char32_t character) const { return m_characters.find(character); }

    [[nodiscard]] double advanceOf(char32_t character) const
    {
        const std::size_t index = indexOf(character);
        return (index < m_font.widths.size() ? m_font.widths[index] : m_font.cell.width) * m_scale
               + m_font.spacing;
    }

    [[nodiscard]] double widthOf(std::u32string_view line) const
    {
        double width = -m_font.spacing;
        for (const char32_t character : line)
            width += advanceOf(character);
        return width;
    }

    /// Greedy word wrap. A word that is wider than \a room has a line to itself.
    [[nodiscard]] std::vector<std::u32string_view> linesOf(std::u32string_view text, double room) const
    {
        std::vector<std::u32string_view> lines;
        std::size_t begin = 0;
        std::size_t space = 0;
        double width = -m_font.spacing;
        for (std::size_t at = 0; at < text.size(); ++at) {
            width += advanceOf(text[at]);
            space = text[at] == U' ' ? at : space;
            if (text[at] != U'\n' && (width <= room || space <= begin))
                continue;
            const std::size_t end = text[at] == U'\n' ? at : space;
            lines.push_back(text.substr(begin, end - begin));
            begin = end + 1;
            width = widthOf(text.substr(begin, at + 1 - begin));
        }
        lines.push_back(text.substr(begin));
        return lines;
    }

private:
    const GlyphSheet &m_font;
    std::u32string m_characters;
    double m_scale;
};

} // namespace

std::vector<Sprite::Glyph> layOutGlyphs(const GlyphSheet &font, Size sheetSize,
                                        const Sprite::Lettering &lettering, const Rect &box)
{
    const Typesetter setter(font, lettering.style.size);
    const std::u32string text = charactersOf(lettering.text).substr(0, mostGlyphs);
    const std::vector<std::u32string_view> lines = setter.linesOf(text, box.width);
    const Size cell = setter.cell();
    const double pitch = cell.height + font.lineSpacing;
    const double columns = std::max(1.0, std::floor(sheetSize.width / font.cell.width));
    const double spare = box.height - (static_cast<double>(lines.size()) * pitch - font.lineSpacing);

    std::vector<Sprite::Glyph> glyphs;
    double y = box.y + std::floor(std::max(spare, 0.0) * shareOf(lettering.style.vertical));
    for (const std::u32string_view line : lines) {
        double x = box.x
                   + std::floor(std::max(box.width - setter.widthOf(line), 0.0)
                                * shareOf(lettering.style.horizontal));
        for (const char32_t character : line) {
            const auto index = static_cast<double>(setter.indexOf(character));
            const Rect source{std::fmod(index, columns) * font.cell.width,
                              std::floor(index / columns) * font.cell.height, font.cell.width,
                              font.cell.height};
            if (character != U' ' && source.bottom() <= sheetSize.height)
                glyphs.push_back({source, {x, y, cell.width, cell.height}});
            x += setter.advanceOf(character);
        }
        y += pitch;
    }
    return glyphs;
}

} // namespace latchkey
