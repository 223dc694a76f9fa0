#pragma once

#include "model/fields.h"

#include <compare>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

namespace latchkey {

/// What an expression yields, as far as is known before it runs.
enum class Type : std::uint8_t { Number, Text, Either, Collection };

class Collection;

/// A number, a UTF-8 text or a collection of those. Conversions and comparisons are JavaScript's, as in
/// Construct 2.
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
    explicit Value(Collection collection);
    static Value truth(bool holds) { return holds ? 1.0 : 0.0; }

    [[nodiscard]] bool isText() const { return std::holds_alternative<std::string>(m_content); }
    [[nodiscard]] Type type() const
    {
        return isText() ? Type::Text : (collection() ? Type::Collection : Type::Number);
    }
    /// Null for a number or a text.
    [[nodiscard]] const Collection *collection() const
    {
        const auto *shared = std::get_if<std::shared_ptr<Collection>>(&m_content);
        return shared ? shared->get() : nullptr;
    }
    /// Copy on write: copies of a Value share their collection until one of them calls this. It must hold
    /// one.
    [[nodiscard]] Collection &ownCollection();
    [[nodiscard]] bool isTrue() const;
    /// 0 unless it is a text.
    [[nodiscard]] std::size_t textBytes() const
    {
        return isText() ? std::get<std::string>(m_content).size() : 0;
    }

    /// A text gives its leading number, or NaN.
    [[nodiscard]] double toNumber() const;
    /// A number gives the shortest digits that read back the same, and a collection gives JSON.
    [[nodiscard]] std::string toText() const;
    /// As toText(), after rounding a number to 10 decimals.
    [[nodiscard]] std::string toShownText() const;
    /// A text that is no JSON of a collection gives an empty array.
    [[nodiscard]] Value convertedTo(Type type) const;

    /// The story's `=`, under which NaN equals nothing.
    [[nodiscard]] bool equals(const Value &other) const;
    /// The story's `<` and `>`. A text beside a number is read as a number.
    [[nodiscard]] std::partial_ordering compare(const Value &other) const;

    /// Sameness of stored values, under which NaN equals itself, and 0 differs from -0.
    bool operator==(const Value &other) const;

    LATCHKEY_FIELDS(m_content)

private:
    std::variant<double, std::string, std::shared_ptr<Collection>> m_content;
};

/// Rounds halves up, so -2.5 gives -2.
[[nodiscard]] double roundHalfUp(double number);

/// Whether \a byte is the first of a code point in UTF-8.
[[nodiscard]] constexpr bool beginsCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

/// How many code points the UTF-8 \a text has.
[[nodiscard]] std::size_t characterCount(std::string_view text);

} // namespace latchkey
