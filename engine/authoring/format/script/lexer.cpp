#include "format/script/lexer.h"

namespace latchkey::script {

using namespace Qt::StringLiterals;
using enum Token::Kind;

namespace {

bool isLineEnd(char16_t character)
{
    return character == u'\n' || character == u'\r';
}

// Text that is pasted from a web page, or typed in Chinese or Japanese, brings spaces of its own.
bool isOddSpace(char16_t character)
{
    return character >= QChar::Nbsp && QChar::isSpace(character);
}

bool isBoundary(char16_t character)
{
    return endsWord(character) || isOddSpace(character);
}

/// The character that `\u{...}` at the front of \a text stands for, and the length of that spelling.
std::optional<std::pair<char32_t, qsizetype>> numberedCharacter(QStringView text)
{
    constexpr qsizetype longest = 10;
    const qsizetype closing = text.startsWith(u"\\u{") ? text.left(longest).indexOf(u'}') : -1;
    bool valid = false;
    const char32_t code = closing < 0 ? 0 : text.sliced(3, closing - 3).toUInt(&valid, 16);
    if (!valid || code > QChar::LastValidCodePoint || QChar::isSurrogate(code))
        return std::nullopt;
    return std::pair(code, closing + 1);
}

} // namespace

bool endsWord(char16_t character)
{
    switch (character) {
    case u' ':
    case u'\t':
    case u'\n':
    case u'\r':
    case u'{':
    case u'}':
    case u':':
        return true;
    default:
        return false;
    }
}

Token Lexer::next()
{
    while (m_at < m_size && (m_text[m_at] == u' ' || m_text[m_at] == u'\t' || isOddSpace(m_text[m_at])))
        ++m_at;
    const int begin = m_at;
    const Token::Kind kind = m_at == m_size ? End : scan();
    return {kind, begin, m_at};
}

Token::Kind Lexer::scan()
{
    switch (m_text[m_at]) {
    case u'\n':
    case u'\r':
        ++m_at;
        return LineEnd;
    case u'{':
        ++m_at;
        return LeftBrace;
    case u'}':
        ++m_at;
        return RightBrace;
    case u':':
        ++m_at;
        return Colon;
    case u'"':
        return scanQuote();
    case u'/':
        return scanSlash();
    case u'$':
        return scanWord(isBoundary(peek(1)) ? Word : Variable);
    default:
        return scanWord(Word);
    }
}

Token::Kind Lexer::scanWord(Token::Kind kind)
{
    int at = m_at + 1;
    while (at < m_size && !isBoundary(m_text[at]))
        ++at;
    m_at = at;
    return kind;
}

Token::Kind Lexer::scanQuote()
{
    for (bool isEscaped = false; ++m_at < m_size;) {
        if (m_text[m_at] == u'"' && !isEscaped) {
            ++m_at;
            const bool commentFollows = peek(0) == u'/' && (peek(1) == u'/' || peek(1) == u'*');
            return isBoundary(peek(0)) || commentFollows ? Quote : GluedQuote;
        }
        isEscaped = m_text[m_at] == u'\\' && !isEscaped;
    }
    return UnclosedQuote;
}

Token::Kind Lexer::scanSlash()
{
    if (peek(1) == u'/') {
        while (m_at < m_size && !isLineEnd(m_text[m_at]))
            ++m_at;
        return Comment;
    }
    if (peek(1) == u'*') {
        const qsizetype closing = QStringView(m_text, m_size).indexOf(u"*/", m_at + 2);
        m_at = closing < 0 ? m_size : static_cast<int>(closing) + 2;
        return closing >= 0 ? Comment : UnclosedComment;
    }
    return scanWord(Word);
}

QString unescaped(QStringView inside)
{
    if (!inside.contains(u'\\') && !inside.contains(u'\r'))
        return inside.toString();
    QString value;
    while (!inside.isEmpty()) {
        qsizetype length = 1;
        if (inside.startsWith(u"\\\\") || inside.startsWith(u"\\\"") || inside.startsWith(u"\r\n")) {
            value += inside[1];
            length = 2;
        } else if (const auto numbered = numberedCharacter(inside)) {
            value += QString::fromUcs4(&numbered->first, 1);
            length = numbered->second;
        } else {
            value += inside.front() == u'\r' ? u'\n' : inside.front();
        }
        inside = inside.sliced(length);
    }
    return value;
}

QString escaped(QStringView value)
{
    QString inside;
    inside.reserve(value.size());
    for (const QChar character : value) {
        if (character == u'"' || character == u'\\')
            inside += u'\\';
        if (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t')
            inside += u"\\u{%1}"_s.arg(QString::number(character.unicode(), 16));
        else
            inside += character;
    }
    return inside;
}

} // namespace latchkey::script
