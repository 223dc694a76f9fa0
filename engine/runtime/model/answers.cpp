#include "model/answers.h"

#include "model/lettercase.h"

#include <algorithm>
#include <cmath>
#include <utf8/unchecked.h>

namespace latchkey {

namespace {

/// The last two are the no-break space, and the space of Chinese and Japanese input methods.
bool isBlank(std::uint32_t character)
{
    return character <= 0x20 || (character >= 0x7F && character <= 0xA0) || character == 0x3000;
}

// A phone's keyboard curls apostrophes, and ends a text with a full stop, without being asked.
std::string normalized(std::string_view answer)
{
    constexpr std::string_view curled = "’";
    const std::size_t last = answer.find_last_not_of(" .?!");
    std::string result = foldedCase(last == std::string_view::npos ? answer : answer.substr(0, last + 1));
    for (std::size_t at = 0; (at = result.find(curled, at)) != std::string::npos;)
        result.replace(at, curled.size(), "'");
    return result;
}

} // namespace

std::string tidiedAnswer(std::string_view text)
{
    std::string tidied;
    bool isAfterBlank = false;
    for (const char *next = text.data(); next < text.data() + text.size();) {
        const char *first = next;
        const bool isSpace = isBlank(utf8::unchecked::next(next));
        if (std::exchange(isAfterBlank, isSpace) && !isSpace && !tidied.empty())
            tidied += ' ';
        if (!isSpace)
            tidied.append(first, next);
    }
    return tidied;
}

Value typedValue(const std::string &text, Type type)
{
    const double number = Value(text).toNumber();
    return type == Type::Number ? Value(std::isnan(number) ? 0 : number) : Value(text);
}

std::vector<std::string> alternativesOf(std::string_view list)
{
    std::vector<std::string> alternatives;
    for (std::size_t begin = 0; begin <= list.size();) {
        const std::size_t end = std::min(list.find('|', begin), list.size());
        alternatives.push_back(tidiedAnswer(list.substr(begin, end - begin)));
        begin = end + 1;
    }
    return alternatives;
}

bool isSameAnswer(std::string_view one, std::string_view other)
{
    return normalized(one) == normalized(other);
}

} // namespace latchkey
