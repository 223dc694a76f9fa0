#pragma once

#include "format/script/lexer.h"

#include <tl/expected.hpp>

#include <vector>

namespace latchkey::script {

/// A node of the concrete tree. Its range is that of its own token, with the quote marks.
struct SyntaxNode
{
    enum class Kind : std::uint8_t { Word, Quote, Variable, Colon, LeftBrace, RightBrace, Import, Set };

    Kind kind = Kind::Word;
    int begin = 0;
    int end = 0;
    int after = 0; ///< The index past its last descendant, which is that of its next sibling.
};

/// A script's concrete tree, with each node before its children.
struct SyntaxTree
{
    std::vector<SyntaxNode> nodes;
    std::vector<Token> comments;
};

struct SyntaxError
{
    int offset = 0;
    QString message;
    /// For a brace that is never closed: an inner one that, by the indentation, lacks its partner.
    std::optional<int> suspect;
};

/// Stops at the first error.
[[nodiscard]] tl::expected<SyntaxTree, SyntaxError> parse(QStringView text, Dialect dialect);

} // namespace latchkey::script
