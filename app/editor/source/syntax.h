#pragma once

#include <QString>

#include <vector>

namespace latchkey::editor {

enum class Syntax : std::uint8_t { Xml, Script, Scenario };

[[nodiscard]] Syntax syntaxOf(const QString &path);

struct Token
{
    enum class Kind : std::uint8_t { Comment, Element, Attribute, Value, Insertion };

    Kind kind = Kind::Comment;
    int begin = 0;
    int end = 0;
};

/// What to colour between two offsets of \a text, which need not be well formed. Later tokens lie over
/// earlier ones. The cost does not depend on the length of the text.
[[nodiscard]] std::vector<Token> tokensBetween(QStringView text, Syntax syntax, int begin, int end);

} // namespace latchkey::editor
