#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// Has lupdate file the texts of a class under \a name, as Q_DECLARE_TR_FUNCTIONS would.
#define LATCHKEY_TRANSLATION_CONTEXT(name)

namespace latchkey {

/// Words for a person that are not yet in any language: a message id with arguments. A front end looks the
/// ids up in its translations.
class Message
{
    LATCHKEY_TRANSLATION_CONTEXT(latchkey::Message)

public:
    /// Gives the pattern for an id in the reader's language.
    using Catalogue = std::function<std::string(const std::string &id)>;

    Message() = default;
    /// A text that stays as it is, such as one of the story's.
    Message(std::string text)
        : m_text(std::move(text))
    {}
    Message(const char *text)
        : m_text(text)
    {}

    /// \a id is the English pattern, with %1 to %9 for the arguments. lupdate collects these calls.
    [[nodiscard]] static Message tr(const char *id);
    [[nodiscard]] static Message joined(std::vector<Message> parts, std::string separator);

    [[nodiscard]] Message arg(const std::convertible_to<Message> auto &...arguments) const
    {
        Message filled = *this;
        (filled.m_arguments.emplace_back(arguments), ...);
        return filled;
    }

    [[nodiscard]] bool empty() const { return m_kind == Kind::List ? m_arguments.empty() : m_text.empty(); }
    /// Without a \a catalogue, in English.
    [[nodiscard]] std::string toText(const Catalogue &catalogue = {}) const;

    friend Message operator+(Message first, Message second)
    {
        return joined({std::move(first), std::move(second)}, {});
    }
    bool operator==(const Message &) const = default;

private:
    enum class Kind : std::uint8_t { Text, Id, List };

    Kind m_kind = Kind::Text;
    std::string m_text; ///< For a list, the separator.
    std::vector<Message> m_arguments;
};

/// The beginning of \a text on one line, short enough for a message to quote.
[[nodiscard]] std::string excerptOf(std::string_view text);

} // namespace latchkey
