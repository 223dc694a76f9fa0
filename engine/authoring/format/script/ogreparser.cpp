#include "format/script/ogreparser.h"

#include <QRegularExpression>

namespace latchkey::script {

using namespace Qt::StringLiterals;
using enum Token::Kind;

namespace {

class OgreParser final : public Parser
{
public:
    explicit OgreParser(QStringView text)
        : Parser(text)
        , m_text(text)
    {}

private:
    [[nodiscard]] bool beginsSet() const override { return true; }
    bool setValue() override { return leaf(); }
    [[nodiscard]] bool isFrom() const override { return true; }
    [[nodiscard]] bool isInsertion(int /*offset*/) const override { return false; }
    void stray() override { advance(); }

    Token nextToken() override
    {
        while (m_at < m_text.size() && (peek(0) == u' ' || peek(0) == u'\t'))
            ++m_at;
        const int begin = m_at;
        const Token::Kind kind = m_at == m_text.size() ? End : scan();
        const Token token{kind, begin, m_at};
        // A comment's last slash counts as the first of another.
        if (kind == Comment && peek(-1) == u'/' && (peek(0) == u'/' || peek(0) == u'*'))
            --m_at;
        return token;
    }

    Token::Kind scan()
    {
        const char16_t first = peek(0);
        if (first == u'\n' || first == u'\r') {
            ++m_at;
            return LineEnd;
        }
        if (first == u'"')
            return scanQuote();
        if (first == u'/' && (peek(1) == u'/' || peek(1) == u'*'))
            return scanComment();
        if (endsWord(first))
            return scanPunctuation(first == u':' ? Colon : (first == u'{' ? LeftBrace : RightBrace));
        // A slash at the very end is dropped.
        if (first == u'/' && m_at + 1 == m_text.size())
            return scanWord(End);
        return scanWord(first == u'$' && !endsWord(peek(1)) ? Variable : Word);
    }

    /// Punctuation that does not end a word begins one.
    Token::Kind scanPunctuation(Token::Kind kind)
    {
        if (m_at != m_wordEnd)
            return scanWord(endsWord(peek(1)) ? kind : Word);
        ++m_at;
        return kind;
    }

    Token::Kind scanWord(Token::Kind kind)
    {
        do {
            ++m_at;
        } while (!endsWord(peek(0)));
        m_wordEnd = m_at;
        return kind;
    }

    /// A backslash escapes a quote mark even if it is escaped itself.
    Token::Kind scanQuote()
    {
        while (++m_at < m_text.size()) {
            if (peek(0) == u'"' && peek(-1) != u'\\') {
                ++m_at;
                return Quote;
            }
        }
        return UnclosedQuote;
    }

    /// The star that opens a comment can also close it, and the end of the text closes any.
    Token::Kind scanComment()
    {
        if (peek(1) == u'*') {
            const qsizetype closing = m_text.indexOf(u"*/", m_at + 1);
            m_at = static_cast<int>(closing < 0 ? m_text.size() : closing + 2);
            return Comment;
        }
        while (m_at < m_text.size() && peek(0) != u'\n' && peek(0) != u'\r')
            ++m_at;
        return Comment;
    }

    [[nodiscard]] char16_t peek(int ahead) const
    {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead].unicode() : u' ';
    }

    QStringView m_text;
    int m_at = 0;
    int m_wordEnd = -1;
};

} // namespace

tl::expected<SyntaxTree, SyntaxError> parseAsOgre(QStringView text)
{
    return OgreParser(text).script();
}

QString unescapedAsOgre(QStringView inside)
{
    static const QRegularExpression beforeQuote(uR"(\\++")"_s);
    static const QRegularExpression run(uR"(\\+)"_s);
    return inside.toString().replace(run, u"\\"_s).replace(beforeQuote, u"\""_s);
}

} // namespace latchkey::script
