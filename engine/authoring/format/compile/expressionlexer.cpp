#include "format/compile/expressionlexer.h"

#include <algorithm>
#include <array>

namespace latchkey {

namespace {

/// Operators of two characters. Those of other languages are included, so that the parser can suggest ours.
constexpr auto pairs =
    std::to_array<QStringView>({u"<=", u">=", u"<>", u"==", u"!=", u"=<", u"=>", u"&&", u"||"});

bool isDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

bool isNamePart(QChar character)
{
    return character.isLetterOrNumber() || character.isMark() || character.isSurrogate() || character == u'_';
}

class Scanner
{
public:
    Scanner(QStringView source, qsizetype at)
        : m_source(source)
        , m_at(at)
    {}

    ExpressionToken scan()
    {
        skipWhile([](QChar character) { return character.isSpace(); });
        const qsizetype begin = m_at;
        const ExpressionToken::Kind kind = scanKind();
        return {kind, begin, m_at, m_source.sliced(begin, m_at - begin)};
    }

private:
    ExpressionToken::Kind scanKind()
    {
        using enum ExpressionToken::Kind;
        if (m_at == m_source.size())
            return End;
        if (isDigit(peek()) || (peek() == u'.' && isDigit(peek(1)))) {
            scanNumber();
            return Number;
        }
        if (isNamePart(peek())) {
            while (isNamePart(peek()) || (peek() == u'.' && isNamePart(peek(1))))
                ++m_at;
            return Name;
        }
        if (peek() == u'"' || peek() == u'\'')
            return scanText() ? Text : UnclosedText;
        m_at += std::ranges::count(pairs, m_source.mid(m_at, 2)) > 0 ? 2 : 1;
        return Symbol;
    }

    void scanNumber()
    {
        skipWhile([](QChar character) { return isDigit(character) || character == u'.'; });
        const qsizetype digit = peek(1) == u'+' || peek(1) == u'-' ? 2 : 1;
        if (peek().toLower() == u'e' && isDigit(peek(digit))) {
            m_at += digit;
            skipWhile(isDigit);
        }
    }

    bool scanText()
    {
        const QChar quote = peek();
        while (peek() == quote) {
            const qsizetype closing = m_source.indexOf(quote, m_at + 1);
            m_at = closing < 0 ? m_source.size() : closing + 1;
            if (closing < 0)
                return false;
        }
        return true;
    }

    template <typename Test>
    void skipWhile(Test test)
    {
        while (m_at < m_source.size() && test(m_source[m_at]))
            ++m_at;
    }

    [[nodiscard]] QChar peek(qsizetype ahead = 0) const
    {
        return m_at + ahead < m_source.size() ? m_source[m_at + ahead] : QChar();
    }

    QStringView m_source;
    qsizetype m_at;
};

} // namespace

bool ExpressionToken::is(QStringView wanted) const
{
    return (kind == Kind::Symbol || kind == Kind::Name) && spelling.compare(wanted, Qt::CaseInsensitive) == 0;
}

QString ExpressionToken::text() const
{
    const QString quote(spelling.front());
    return spelling.sliced(1, spelling.size() - 2).toString().replace(quote + quote, quote);
}

ExpressionToken nextExpressionToken(QStringView source, qsizetype from)
{
    return Scanner(source, from).scan();
}

} // namespace latchkey
