#pragma once

#include <QString>

namespace latchkey::script {

struct Token
{
    enum class Kind : std::uint8_t {
        Word,
        Quote,
        Variable,
        Colon,
        LeftBrace,
        RightBrace,
        LineEnd,
        Comment,
        End,
        UnclosedQuote,
        UnclosedComment,
        GluedQuote, ///< A word follows its closing mark at once.
    };

    Kind kind = Kind::End;
    int begin = 0;
    int end = 0;
};

/// Splits a script into tokens, one a call. Bad input becomes a kind of token, for the parser to word.
class Lexer
{
public:
    explicit Lexer(QStringView text)
        : m_text(text.utf16())
        , m_size(static_cast<int>(text.size()))

    {}

    Token next();

private:
    Token::Kind scan();
    Token::Kind scanWord(Token::Kind kind);
    Token::Kind scanQuote();
    Token::Kind scanSlash();
    [[nodiscard]] char16_t peek(int ahead) const
    {
        return m_at + ahead < m_size ? m_text[m_at + ahead] : u' ';
    }

    const char16_t *m_text;
    int m_size;

    int m_at = 0;
};

[[nodiscard]] bool endsWord(char16_t character);

/// What the \a inside of a quote stands for.
[[nodiscard]] QString unescaped(QStringView inside);

/// How a story spells \a value between quote marks.
[[nodiscard]] QString escaped(QStringView value);

} // namespace latchkey::script
