#pragma once

#include "model/fields.h"

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace latchkey {

/// What an expression yields, as far as is known before it runs.
enum class Type : std::uint8_t { Number, Text, Either };

/// A number or a UTF-8 text. Conversions and comparisons are JavaScript's, as in Construct 2.
class Value
{
public:
    Value() = default;
    Value(double number)
        : m_content(number)
    {}
    Value(std::string text)
        : m_content(std::move(text))
    {}
    static Value truth(bool holds) { return holds ? 1.0 : 0.0; }

    [[nodiscard]] bool isText() const { return std::holds_alternative<std::string>(m_content); }
    [[nodiscard]] Type type() const { return isText() ? Type::Text : Type::Number; }
    [[nodiscard]] bool isTrue() const;
    /// 0 for a number.
    [[nodiscard]] std::size_t textBytes() const
    {
        return isText() ? std::get<std::string>(m_content).size() : 0;
    }

    /// A text gives its leading number, or NaN.
    [[nodiscard]] double toNumber() const;
    /// A number gives the shortest digits that read back the same.
    [[nodiscard]] std::string toText() const;
    /// As toText(), after rounding a number to 10 decimals.
    [[nodiscard]] std::string toShownText() const;
    [[nodiscard]] Value convertedTo(Type type) const;

    /// The story's `=`, under which NaN equals nothing.
    [[nodiscard]] bool equals(const Value &other) const { return m_content == other.m_content; }
    /// The story's `<` and `>`. A text beside a number is read as a number.
    [[nodiscard]] std::partial_ordering compare(const Value &other) const;

    /// Sameness of stored values, under which NaN equals itself, and 0 differs from -0.
    bool operator==(const Value &other) const;

    LATCHKEY_FIELDS(m_content)

private:
    std::variant<double, std::string> m_content;
};

/// Rounds halves up, so -2.5 gives -2.
[[nodiscard]] double roundHalfUp(double number);

/// How many code points the UTF-8 \a text has.
[[nodiscard]] std::size_t characterCount(std::string_view text);

} // namespace latchkey
