#include "model/value.h"

#include "model/collection.h"

#include <algorithm>
#include <cmath>
#include <dragonbox/dragonbox.h>
#include <fast_float/fast_float.h>
#include <limits>
#include <utf8/unchecked.h>

namespace latchkey {

namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr std::string_view blanks = " \t\r\n";

std::string_view withoutLeadingBlanks(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

/// Reads a number off the front of \a text.
double takeNumber(std::string_view &text)
{
    text = withoutLeadingBlanks(text);
    const double sign = text.starts_with('-') ? -1 : 1;
    if (text.starts_with('-') || text.starts_with('+'))
        text.remove_prefix(1);
    if (constexpr std::string_view infinity = "Infinity"; text.starts_with(infinity)) {
        text.remove_prefix(infinity.size());
        return sign * std::numeric_limits<double>::infinity();
    }
    if (text.find_first_of("0123456789.") != 0)
        return notANumber;
    double number = notANumber;
    const char *end = fast_float::from_chars(text.data(), text.data() + text.size(), number).ptr;
    text.remove_prefix(end - text.data());
    return sign * number;
}

/// As JavaScript's Number(): NaN if anything follows the number, and 0 for a blank text.
double strictNumber(std::string_view text)
{
    if (withoutLeadingBlanks(text).empty())
        return 0;
    const double number = takeNumber(text);
    return withoutLeadingBlanks(text).empty() ? number : notANumber;
}

std::string numberText(double number)
{
    if (std::isnan(number))
        return "NaN";
    if (number == 0)
        return "0";
    if (number < 0)
        return '-' + numberText(-number);
    if (std::isinf(number))
        return "Infinity";

    // The shortest digits that read back as the same number. std::to_chars finds the same, but its tables
    // would make the browser player a tenth larger.
    const auto decimal = jkj::dragonbox::to_decimal(number, jkj::dragonbox::policy::cache::compact);
    std::string digits = std::to_string(decimal.significand);
    const int exponent = decimal.exponent + static_cast<int>(digits.size()) - 1;
    if (exponent < -6 || exponent > 20) {
        if (digits.size() > 1)
            digits.insert(1, 1, '.');
        return digits + (exponent < 0 ? "e-" : "e+") + std::to_string(std::abs(exponent));
    }
    if (exponent < 0)
        return "0." + std::string(-exponent - 1, '0') + digits;
    const std::size_t whole = static_cast<std::size_t>(exponent) + 1;
    return digits.size() > whole ? digits.insert(whole, 1, '.') : digits.append(whole - digits.size(), '0');
}

/// In UTF-16, the characters from U+E000 to U+FFFF come after those beyond U+FFFF.
int utf16Rank(char byte)
{
    const int code = static_cast<unsigned char>(byte);
    return code == 0xEE || code == 0xEF ? code + 0x10 : code;
}

} // namespace

double roundHalfUp(double number)
{
    const double below = std::floor(number);
    return number - below >= 0.5 ? below + 1 : below;
}

Value::Value(Collection collection)
    : m_content(std::make_shared<Collection>(std::move(collection)))
{}

Collection &Value::ownCollection()
{
    auto &shared = std::get<std::shared_ptr<Collection>>(m_content);
    if (shared.use_count() > 1)
        shared = std::make_shared<Collection>(*shared);
    return *shared;
}

bool Value::isTrue() const
{
    if (const auto *number = std::get_if<double>(&m_content))
        return *number != 0 && !std::isnan(*number);
    return isText() ? textBytes() > 0 : !collection()->cells().empty();
}

double Value::toNumber() const
{
    if (const auto *number = std::get_if<double>(&m_content))
        return *number;
    if (!isText())
        return notANumber;
    std::string_view text = std::get<std::string>(m_content);
    return takeNumber(text);
}

std::string Value::toText() const
{
    if (collection())
        return collection()->toJson();
    return isText() ? std::get<std::string>(m_content) : numberText(std::get<double>(m_content));
}

std::string Value::toShownText() const
{
    constexpr double tenDecimals = 1e10;
    // From here on a double has no more than ten decimals, and scaling it would only add noise.
    constexpr double coarse = 1e6;
    const auto *number = std::get_if<double>(&m_content);
    if (!number || *number == std::floor(*number) || std::abs(*number) >= coarse)
        return toText();
    return numberText(roundHalfUp(*number * tenDecimals) / tenDecimals);
}

Value Value::convertedTo(Type type) const
{
    if (type == Type::Collection)
        return collection() ? *this : Value(Collection::fromJson(toText()).value_or(Collection()));
    return type == Type::Text ? Value(toText()) : Value(toNumber());
}

bool Value::equals(const Value &other) const
{
    return m_content == other.m_content
           || (collection() && other.collection() && *collection() == *other.collection());
}

std::partial_ordering Value::compare(const Value &other) const
{
    const auto *left = std::get_if<std::string>(&m_content);
    const auto *right = std::get_if<std::string>(&other.m_content);
    if (left && right) {
        return std::lexicographical_compare_three_way(
            left->begin(), left->end(), right->begin(), right->end(),
            [](char a, char b) { return utf16Rank(a) <=> utf16Rank(b); });
    }
    return (left ? strictNumber(*left) : toNumber()) <=> (right ? strictNumber(*right) : other.toNumber());
}

bool Value::operator==(const Value &other) const
{
    const auto *left = std::get_if<double>(&m_content);
    const auto *right = std::get_if<double>(&other.m_content);
    if (!left || !right)
        return equals(other);
    return std::isnan(*left) ? std::isnan(*right)
                             : *left == *right && std::signbit(*left) == std::signbit(*right);
}

std::size_t characterCount(std::string_view text)
{
    return static_cast<std::size_t>(utf8::unchecked::distance(text.begin(), text.end()));
}

} // namespace latchkey
