#include "play/functions.h"

#include "model/lettercase.h"
#include "model/maths.h"
#include "play/step.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace latchkey {

namespace {

double length(std::string_view text)
{
    return static_cast<double>(characterCount(text));
}

/// The offset that lies \a characters after \a from, or the text's end.
std::size_t advance(const std::string &text, std::size_t from, double characters)
{
    for (std::size_t passed = 1; static_cast<double>(passed) <= characters && from < text.size(); ++passed) {
        do {
            ++from;
        } while (from < text.size() && !beginsCharacter(text[from]));
    }
    return from;
}

std::string mid(const std::string &text, double start, double count)
{
    const std::size_t from = advance(text, 0, start);
    return text.substr(from, advance(text, from, count) - from);
}

std::string trim(const std::string &text)
{
    constexpr const char *blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string::npos ? std::string()
                                      : text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string tokenAt(const std::string &text, double index, const std::string &separator)
{
    if (!(index >= 0))
        return {};
    if (separator.empty())
        return mid(text, index, 1);
    std::size_t from = 0;
    for (std::size_t passed = 1; static_cast<double>(passed) <= index; ++passed) {
        from = text.find(separator, from);
        if (from == std::string::npos)
            return {};
        from += separator.size();
    }
    return text.substr(from, text.find(separator, from) - from);
}

double tokenCount(const std::string &text, const std::string &separator)
{
    if (text.empty() || separator.empty())
        return length(text);
    double count = 1;
    for (std::size_t at = text.find(separator); at != std::string::npos;
         at = text.find(separator, at + separator.size()))
        ++count;
    return count;
}

double find(const std::string &text, const std::string &wanted)
{
    const std::string haystack = foldedCase(text);
    const std::size_t at = haystack.find(foldedCase(wanted));
    return at == std::string::npos ? -1 : length(std::string_view(haystack).substr(0, at));
}

/// It stops early once the result is past the limit of size.
std::string replace(const std::string &text, const std::string &old, const std::string &replacement)
{
    // Case folding keeps the number of characters but not of bytes, so offsets are converted through
    // characters.
    const std::string haystack = foldedCase(text);
    const std::string needle = foldedCase(old);
    std::string result;
    std::size_t searched = 0;
    std::size_t copied = 0;
    while (!needle.empty() && result.size() <= limits::textBytes) {
        const std::size_t at = haystack.find(needle, searched);
        if (at == std::string::npos)
            break;
        const std::size_t match =
            advance(text, copied, length(std::string_view(haystack).substr(searched, at - searched)));
        result.append(text, copied, match - copied).append(replacement);
        copied = advance(text, match, length(needle));
        searched = at + needle.size();
    }
    return result.append(text, copied);
}

std::string pad(double number, double digits)
{
    const std::string shown = Value(std::abs(number)).toText();
    const double missing =
        std::min(digits, static_cast<double>(limits::textBytes)) - static_cast<double>(shown.size());
    return (number < 0 ? "-" : "") + std::string(missing > 0 ? static_cast<std::size_t>(missing) : 0, '0')
           + shown;
}

constexpr double radiansPerDegree = std::numbers::pi / 180;

double numberOrZero(const Value &value)
{
    const double number = value.toNumber();
    return value.isText() && std::isnan(number) ? 0 : number;
}

Value arithmetic(Operator op, const Value &left, const Value &right)
{
    if (left.isText() || right.isText())
        return left;
    const double a = left.toNumber();
    const double b = right.toNumber();
    switch (op) {
    case Operator::Or:
        return Value::truth(left.isTrue() || right.isTrue());
    case Operator::Add:
        return a + b;
    case Operator::Subtract:
        return a - b;
    case Operator::Multiply:
        return a * b;
    case Operator::Divide:
        return a / b;
    case Operator::Remainder:
        return std::fmod(a, b);
    default:
        return maths::pow(a, b);
    }
}

Value unary(Operator op, const Value &value)
{
    switch (op) {
    case Operator::Not:
        return Value::truth(!value.isTrue());
    case Operator::Negate:
        return value.isText() ? value : Value(-value.toNumber());
    case Operator::Abs:
        return std::abs(value.toNumber());
    case Operator::Floor:
        return std::floor(value.toNumber());
    case Operator::Ceil:
        return std::ceil(value.toNumber());
    case Operator::Round:
        return roundHalfUp(value.toNumber());
    case Operator::Sqrt:
        return std::sqrt(value.toNumber());
    case Operator::Sin:
        return maths::sin(value.toNumber() * radiansPerDegree);
    case Operator::Cos:
        return maths::cos(value.toNumber() * radiansPerDegree);
    case Operator::Ln:
        return maths::log(value.toNumber());
    case Operator::Lower:
        return lowerCase(value.toText());
    case Operator::Upper:
        return upperCase(value.toText());
    case Operator::Int:
        return value.isText() ? std::trunc(numberOrZero(value)) : std::floor(value.toNumber());
    case Operator::Float:
        return numberOrZero(value);
    case Operator::Len:
        return length(value.toText());
    case Operator::Trim:
        return trim(value.toText());
    default:
        return value.toText();
    }
}

} // namespace

Value applyOperator(Operator op, std::span<const Value> operands)
{
    const Value &left = operands.front();
    const Value &right = operands.back();
    switch (op) {
    case Operator::And:
        if (left.isText() || right.isText())
            return left.toText() + right.toShownText();
        return Value::truth(left.isTrue() && right.isTrue());
    case Operator::Equal:
        return Value::truth(left.equals(right));
    case Operator::NotEqual:
        return Value::truth(!left.equals(right));
    case Operator::Less:
        return Value::truth(std::is_lt(left.compare(right)));
    case Operator::LessOrEqual:
        return Value::truth(std::is_lteq(left.compare(right)));
    case Operator::Greater:
        return Value::truth(std::is_gt(left.compare(right)));
    case Operator::GreaterOrEqual:
        return Value::truth(std::is_gteq(left.compare(right)));
    case Operator::Min:
        return std::ranges::min_element(operands, {}, &Value::toNumber)->toNumber();
    case Operator::Max:
        return std::ranges::max_element(operands, {}, &Value::toNumber)->toNumber();
    case Operator::Clamp:
        return std::min(std::max(left.toNumber(), operands[1].toNumber()), right.toNumber());
    case Operator::Mid:
        return mid(left.toText(), operands[1].toNumber(), right.toNumber());
    case Operator::TokenCount:
        return tokenCount(left.toText(), right.toText());
    case Operator::Find:
        return find(left.toText(), right.toText());
    case Operator::Replace:
        return replace(left.toText(), operands[1].toText(), right.toText());
    case Operator::Pad:
        return pad(left.toNumber(), right.toNumber());
    case Operator::Bearing:
        return maths::atan2(right.toNumber(), left.toNumber()) / radiansPerDegree;
    case Operator::TokenAt:
        return tokenAt(left.toText(), operands[1].toNumber(), right.toText());
    default:
        return operands.size() == 1 ? unary(op, left) : arithmetic(op, left, right);
    }
}

} // namespace latchkey
