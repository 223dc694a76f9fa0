#include "model/lettercase.h"

#include <array>

namespace latchkey {

namespace {

/// Every `stride`th character from `first` to `last` is a capital, and its small letter `distance` further
/// on.
struct Capitals
{
    int first;
    int last;
    int distance;
    int stride = 1;
};

constexpr auto alphabets = std::to_array<Capitals>({
    {u'A', u'Z', 32},
    {u'À', u'Ö', 32},
    {u'Ø', u'Þ', 32},
    {u'Ā', u'Į', 1, 2},
    {u'Ĳ', u'Ķ', 1, 2},
    {u'Ĺ', u'Ň', 1, 2},
    {u'Ŋ', u'Ŷ', 1, 2},
    {u'Ź', u'Ž', 1, 2},
    {u'Ș', u'Ț', 1, 2},
    {u'Α', u'Ρ', 32},
    {u'Σ', u'Ω', 32},
    {u'Ѐ', u'Џ', 80},
    {u'А', u'Я', 32},
});

int converted(int character, bool toLower)
{
    for (const Capitals &range : alphabets) {
        const int capital = toLower ? character : character - range.distance;
        if (capital >= range.first && capital <= range.last && (capital - range.first) % range.stride == 0)
            return toLower ? capital + range.distance : capital;
    }
    return character;
}

std::string converted(std::string text, bool toLower)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        const int byte = static_cast<unsigned char>(text[at]);
        if (byte < 0x80) {
            text[at] = static_cast<char>(converted(byte, toLower));
        } else if (byte >> 5 == 0b110 && at + 1 < text.size()) {
            const int character = converted((byte & 0x1F) << 6 | (text[at + 1] & 0x3F), toLower);
            text[at] = static_cast<char>(0xC0 | character >> 6);
            text[++at] = static_cast<char>(0x80 | (character & 0x3F));
        }
    }
    return text;
}

} // namespace

std::string lowerCase(std::string text)
{
    return converted(std::move(text), true);
}

std::string upperCase(std::string text)
{
    return converted(std::move(text), false);
}

} // namespace latchkey
