#include "model/message.h"

#include "model/value.h"

namespace latchkey {

Message Message::tr(const char *id)
{
    Message message(id);
    message.m_kind = Kind::Id;
    return message;
}

Message Message::joined(std::vector<Message> parts, std::string separator)
{
    Message list(std::move(separator));
    list.m_kind = Kind::List;
    list.m_arguments = std::move(parts);
    return list;
}

std::string Message::toText(const Catalogue &catalogue) const
{
    if (m_kind == Kind::Text)
        return m_text;

    std::string text;
    if (m_kind == Kind::List) {
        for (const Message &part : m_arguments)
            text += (&part == m_arguments.data() ? std::string() : m_text) + part.toText(catalogue);
        return text;
    }
    const std::string pattern = catalogue ? catalogue(m_text) : m_text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto argument = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && argument < m_arguments.size()) {
            text += m_arguments[argument].toText(catalogue);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string excerptOf(std::string_view text)
{
    constexpr int longest = 80;
    std::string excerpt;
    int characters = 0;
    bool followsSpace = false;
    for (const char byte : text) {
        if (byte == ' ' || (byte >= '\t' && byte <= '\r')) {
            followsSpace = !excerpt.empty();
            continue;
        }
        characters += (followsSpace ? 1 : 0) + (beginsCharacter(byte) ? 1 : 0);
        if (characters > longest)
            return excerpt + "…";
        excerpt.append(followsSpace ? 1 : 0, ' ').push_back(byte);
        followsSpace = false;
    }
    return excerpt;
}

} // namespace latchkey
