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

/// A recursive descent parser for a story's script. It stops at the first error: from then on every token is
/// End, so that all rules return.
class Parser
{
public:
    explicit Parser(QStringView text)
        : m_text(text)
        , m_lexer(text)
    {}
    virtual ~Parser() = default;

    tl::expected<SyntaxTree, SyntaxError> script();

protected:
    void advance();
    /// Makes a node of the current token if it is a word or a quote, or an allowed variable.
    bool leaf(bool allowVariable = false);

private:
    // Another dialect overrides these.
    virtual Token nextToken() { return m_lexer.next(); }
    /// Whether the word `set` gives a script's variable its value, and is not the action.
    [[nodiscard]] virtual bool beginsSet() const;
    virtual bool setValue() { return leaf(true); }
    [[nodiscard]] virtual bool isFrom() const { return spelling() == u"from"; }
    /// Whether the brace at \a offset belongs to a `${`.
    [[nodiscard]] virtual bool isInsertion(int offset) const { return m_text[offset - 1] == u'$'; }
    /// For a token that cannot begin a statement.
    virtual void stray();

    void statements(int depth);
    void statement(int depth);
    void importStatement();
    void setStatement();
    void bases();
    void block(int depth);

    void failAtQuote();
    void fail(int offset, const QString &message);
    std::size_t open(SyntaxNode::Kind kind);
    void close(std::size_t node) { m_tree.nodes[node].after = static_cast<int>(m_tree.nodes.size()); }
    void skipLineEnds();
    [[nodiscard]] std::optional<int> firstOutdentedBlock(int from) const;
    [[nodiscard]] QStringView spelling() const
    {
        return m_text.sliced(m_token.begin, m_token.end - m_token.begin);
    }

    QStringView m_text;
    Lexer m_lexer;
    Token m_token;
    SyntaxTree m_tree;
    std::optional<SyntaxError> m_error;
};

[[nodiscard]] tl::expected<SyntaxTree, SyntaxError> parse(QStringView text);

} // namespace latchkey::script
