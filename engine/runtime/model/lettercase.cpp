#include "model/lettercase.h"

#include "model/lettercasetables.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <utf8/unchecked.h>

namespace latchkey {

namespace {

char32_t mapped(char32_t character, std::span<const CaseRange> table)
{
    const auto range = std::ranges::lower_bound(table, character, {}, &CaseRange::last);
    const bool isListed =
        range != table.end() && character >= range->first && (character - range->first) % range->stride == 0;
    return isListed ? character + range->offset : character;
}

std::string mapped(std::string_view text, std::span<const CaseRange> table)
{
    std::string result;
    result.reserve(text.size());
    for (auto at = text.begin(); at < text.end();) {
        // The first range of each table is that of ASCII.
        if (static_cast<unsigned char>(*at) < 0x80)
            result += static_cast<char>(mapped(*at++, table.first(1)));
        else
            utf8::unchecked::append(mapped(utf8::unchecked::next(at), table), std::back_inserter(result));
    }
    return result;
}

} // namespace

std::string lowerCase(std::string_view text)
{
    return mapped(text, lowerCaseTable);
}

std::string upperCase(std::string_view text)
{
    return mapped(text, upperCaseTable);
}

std::string capitalized(std::string_view text)
{
    auto second = text.begin();
    if (!text.empty())
        utf8::unchecked::next(second);
    return upperCase({text.begin(), second}).append(second, text.end());
}

std::string foldedCase(std::string_view text)
{
    return mapped(text, caseFoldingTable);
}

} // namespace latchkey
