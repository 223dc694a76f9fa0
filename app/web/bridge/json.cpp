#include "web/bridge/json.h"

#include <charconv>
#include <cmath>

namespace latchkey::web {

JsonText objectOf(const JsonMembers &members)
{
    std::string json = "{";
    for (const auto &[name, value] : members) {
        appendKey(json, name);
        json += value.text;
    }
    json += '}';
    return {std::move(json)};
}

void appendNumber(std::string &json, double number)
{
    // Most are whole. std::to_chars for the others would add large tables to the module.
    if (std::abs(number) < 1e9 && number == std::trunc(number)) {
        std::array<char, 12> digits{};
        const auto written =
            std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<int>(number));
        json.append(digits.data(), written.ptr - digits.data());
    } else {
        json += Json(number).dump();
    }
}

void appendString(std::string &json, std::string_view text)
{
    constexpr std::string_view hexDigits = "0123456789abcdef";
    json += '"';
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte < ' ' || character == '"' || character == '\\')
            json += {'\\', 'u', '0', '0', hexDigits[byte / 16], hexDigits[byte % 16]};
        else
            json += character;
    }
    json += '"';
}

void appendSeparator(std::string &json)
{
    if (json.back() != '[' && json.back() != '{')
        json += ',';
}

void appendKey(std::string &json, std::string_view name)
{
    appendSeparator(json);
    json += '"';
    json += name;
    json += '"';
    json += ':';
}

} // namespace latchkey::web
