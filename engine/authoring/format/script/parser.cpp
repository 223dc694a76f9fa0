#include "format/script/parser.h"

#include "format/tr.h"
#include "format/tree/xmlreader.h"

#include <algorithm>

namespace latchkey::script {

using format::Tr;
using enum Token::Kind;

tl::expected<SyntaxTree, SyntaxError> Parser::script()
{
    constexpr qsizetype usualNodeLength = 10;
    m_tree.nodes.reserve(m_text.size() / usualNodeLength);
    advance();
    statements(0);
    if (m_token.kind == RightBrace)
        fail(m_token.begin, Tr::tr("this '}' closes nothing"));
    if (m_error)
        return tl::unexpected(std::move(*m_error));
    return std::move(m_tree);
}

// statements: (import | set | statement | line-end)*
void Parser::statements(int depth)
{
    while (m_token.kind != End && m_token.kind != RightBrace) {
        if (m_token.kind == LineEnd)
            advance();
        else if (m_token.kind != Word)
            stray();
        else if (spelling() == u"import")
            importStatement();
        else if (spelling() == u"set" && beginsSet())
            setStatement();
        else
            statement(depth);
    }
}

// statement: word (word | quote | variable | bases)* (line-end* block)?
void Parser::statement(int depth)
{
    const std::size_t node = open(SyntaxNode::Kind::Word);
    while (leaf(true) || m_token.kind == Colon) {
        if (m_token.kind == Colon)
            bases();
    }
    skipLineEnds();
    if (m_token.kind == LeftBrace)
        block(depth);
    close(node);
}

// import: 'import' (word | quote) 'from' (word | quote)
void Parser::importStatement()
{
    const int begin = m_token.begin;
    const std::size_t node = open(SyntaxNode::Kind::Import);
    const bool joined = leaf() && isFrom();
    advance();
    if (!joined || !leaf())
        fail(begin, Tr::tr("an import is written as: import * from \"file.story\""));
    close(node);
}

// set: 'set' variable (word | quote | variable)
void Parser::setStatement()
{
    const int begin = m_token.begin;
    const std::size_t node = open(SyntaxNode::Kind::Set);
    if (m_token.kind != Variable || !leaf(true) || !setValue())
        fail(begin, Tr::tr("a variable is given its value as: set $name \"value\""));
    close(node);
}

// bases: ':' line-end* (word | quote)+
void Parser::bases()
{
    const int begin = m_token.begin;
    const std::size_t node = open(SyntaxNode::Kind::Colon);
    skipLineEnds();
    if (!leaf())
        fail(begin, Tr::tr("no base follows this ':'; a text with a colon needs quotes"));
    while (leaf()) {
    }
    close(node);
}

// block: '{' statements '}'
void Parser::block(int depth)
{
    const int begin = m_token.begin;
    if (depth == limits::nesting)
        fail(begin, Tr::tr("blocks are nested deeper than the limit of %1").arg(limits::nesting));
    else if (isInsertion(begin))
        fail(begin - 1, Tr::tr("a text with '${' needs quotes"));
    const std::size_t node = open(SyntaxNode::Kind::LeftBrace);
    statements(depth + 1);
    close(node);
    if (m_token.kind == RightBrace) {
        close(open(SyntaxNode::Kind::RightBrace));
    } else if (!m_error) {
        fail(begin, Tr::tr("this '{' is never closed"));
        m_error->suspect = firstOutdentedBlock(static_cast<int>(node) + 1);
    }
}

void Parser::stray()
{
    fail(m_token.begin, Tr::tr("a statement begins with a word, not with '%1'").arg(excerpt(spelling())));
}

void Parser::advance()
{
    if (m_error)
        return;
    for (m_token = nextToken(); m_token.kind == Comment; m_token = nextToken())
        m_tree.comments.push_back(m_token);
    if (m_tree.nodes.size() + m_tree.comments.size() > limits::parts)
        fail(m_token.begin,
             Tr::tr("the file has more words and comments than the limit of %1").arg(limits::parts));
    else if (m_token.kind == UnclosedQuote || m_token.kind == GluedQuote)
        failAtQuote();
    else if (m_token.kind == UnclosedComment)
        fail(m_token.begin, Tr::tr("this '/*' is never closed"));
}

// A quote that lacks its closing mark takes the opening one of the next, on a later line.
void Parser::failAtQuote()
{
    if (m_text.sliced(m_token.end).startsWith(u';'))
        fail(m_token.end, Tr::tr("a ';' ends no statement; give each a line of its own"));
    else if (m_token.kind == UnclosedQuote || spelling().contains(u'\n') || spelling().contains(u'\r'))
        fail(m_token.begin, Tr::tr("this quote is never closed"));
    else
        fail(m_token.end - 1, Tr::tr("a quote mark inside a text is written as \\\""));
}

void Parser::fail(int offset, const QString &message)
{
    if (!m_error)
        m_error = SyntaxError{offset, message, std::nullopt};
    m_token = {End, offset, offset};
}

/// Makes a node of the current token, and moves on.
std::size_t Parser::open(SyntaxNode::Kind kind)
{
    m_tree.nodes.push_back({kind, m_token.begin, m_token.end});
    advance();
    return m_tree.nodes.size() - 1;
}

bool Parser::leaf(bool allowVariable)
{
    if (m_token.kind == Word)
        close(open(SyntaxNode::Kind::Word));
    else if (m_token.kind == Quote)
        close(open(SyntaxNode::Kind::Quote));
    else if (m_token.kind == Variable && allowVariable)
        close(open(SyntaxNode::Kind::Variable));
    else
        return false;
    return true;
}

void Parser::skipLineEnds()
{
    while (m_token.kind == LineEnd)
        advance();
}

bool Parser::beginsSet() const
{
    Lexer ahead = m_lexer;
    Token token = ahead.next();
    while (token.kind == Comment)
        token = ahead.next();
    return token.kind == Variable;
}

/// The '{' of the first block whose '}' is indented less than the line that opens it. That block probably
/// lacks its own '}'.
std::optional<int> Parser::firstOutdentedBlock(int from) const
{
    std::vector<std::pair<int, int>> open; // Offset, and the indentation of its line.
    int indentation = 0;
    int scanned = m_tree.nodes[from - 1].begin;
    for (auto node = m_tree.nodes.begin() + from; node != m_tree.nodes.end(); ++node) {
        const QStringView gap = m_text.sliced(scanned, node->begin - scanned);
        if (const qsizetype lineEnd = std::max(gap.lastIndexOf(u'\n'), gap.lastIndexOf(u'\r')); lineEnd >= 0)
            indentation = static_cast<int>(gap.size() - lineEnd - 1);
        scanned = node->end;
        if (node->kind == SyntaxNode::Kind::LeftBrace) {
            open.emplace_back(node->begin, indentation);
        } else if (node->kind == SyntaxNode::Kind::RightBrace) {
            if (indentation < open.back().second)
                return open.back().first;
            open.pop_back();
        }
    }
    return std::nullopt;
}

tl::expected<SyntaxTree, SyntaxError> parse(QStringView text)
{
    return Parser(text).script();
}

} // namespace latchkey::script
