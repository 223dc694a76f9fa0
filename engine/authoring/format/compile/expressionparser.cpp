#include "format/compile/expressionparser.h"

#include "format/compile/termbuilder.h"
#include "format/tr.h"

#include <algorithm>

namespace latchkey {

using format::Tr;

namespace {

using Token = ExpressionToken;

enum class Level : std::uint8_t { Or, And, Not, Comparison, Sum, Product, Negation, Power };
using enum Level;

struct Infix
{
    QStringView spelling;
    Operator op;
    Level level;
};

constexpr auto infixes = std::to_array<Infix>({
    {u"|", Operator::Or, Or},
    {u"or", Operator::Or, Or},
    {u"&", Operator::And, And},
    {u"and", Operator::And, And},
    {u"=", Operator::Equal, Comparison},
    {u"<>", Operator::NotEqual, Comparison},
    {u"<", Operator::Less, Comparison},
    {u"<=", Operator::LessOrEqual, Comparison},
    {u">", Operator::Greater, Comparison},
    {u">=", Operator::GreaterOrEqual, Comparison},
    {u"+", Operator::Add, Sum},
    {u"-", Operator::Subtract, Sum},
    {u"*", Operator::Multiply, Product},
    {u"/", Operator::Divide, Product},
    {u"%", Operator::Remainder, Product},
    {u"^", Operator::Power, Power},
});

/// The lowest level that may stand on the right of an operator.
Level rightLevel(Level level)
{
    return level == Power ? Negation : static_cast<Level>(qToUnderlying(level) + 1);
}

/// How other languages spell an operator, and how a story does.
constexpr auto foreignSpellings = std::to_array<std::pair<QStringView, QStringView>>({
    {u"==", u"="},
    {u"!=", u"<>"},
    {u"=<", u"<="},
    {u"=>", u">="},
    {u"&&", u"and"},
    {u"||", u"or"},
    {u"!", u"not"},
});

/// Thrown where parsing cannot go on.
struct SyntaxError
{};

class ExpressionParser
{
public:
    ExpressionParser(const Written &written, const Site &site, Resolver &resolver)
        : m_text(written.value)
        , m_builder(written, site, resolver)
        , m_token(nextExpressionToken(m_text, 0))
    {}

    std::optional<Expression> parse();

private:
    Term conditional();
    Term operation(Level lowest);
    Term prefixed(Level lowest);
    Term primary();
    Term call(const Token &name);

    Token take();
    bool accept(QStringView symbol);
    void expect(QStringView symbol);
    void checkDepth(int depth);
    Term withinDepth(Term term);
    [[noreturn]] void fail(const QString &expected);

    QStringView m_text;
    TermBuilder m_builder;
    Token m_token;
    qsizetype m_taken = 0; ///< Where the token before ended.
    int m_nesting = 0;
};

std::optional<Expression> ExpressionParser::parse()
{
    try {
        Term whole = conditional();
        if (m_token.kind != Token::Kind::End)
            fail(Tr::tr("an operator"));
        return m_builder.isFaulty() ? std::nullopt : std::optional(std::move(whole.expression));
    } catch (const SyntaxError &) {
        return std::nullopt;
    }
}

// conditional = operation ["?" conditional ":" conditional]
Term ExpressionParser::conditional()
{
    Term test = operation(Or);
    if (!accept(u"?"))
        return test;
    checkDepth(++m_nesting);
    Term chosen = conditional();
    expect(u":");
    Term otherwise = conditional();
    --m_nesting;
    return withinDepth(TermBuilder::conditional(std::move(test), std::move(chosen), std::move(otherwise)));
}

// operation = prefixed {infix operation}, by precedence climbing; "^" alone groups to the right
Term ExpressionParser::operation(Level lowest)
{
    checkDepth(++m_nesting);
    Term left = prefixed(lowest);
    for (;;) {
        const auto *found =
            std::ranges::find_if(infixes, [this](const Infix &each) { return m_token.is(each.spelling); });
        if (found == infixes.end() || found->level < lowest)
            break;
        const Token token = take();
        Term right = operation(rightLevel(found->level));
        left = withinDepth(m_builder.infix(found->op, token, std::move(left), std::move(right)));
    }
    --m_nesting;
    return left;
}

// prefixed = "not" operation | "-" operation | primary
Term ExpressionParser::prefixed(Level lowest)
{
    const Token token = m_token;
    if (lowest <= Not && accept(u"not"))
        return withinDepth(m_builder.prefix(Operator::Not, token, operation(Not)));
    if (accept(u"-"))
        return withinDepth(m_builder.prefix(Operator::Negate, token, operation(Negation)));
    return primary();
}

// primary = number | text | name | call | "(" conditional ")"
Term ExpressionParser::primary()
{
    const Token token = m_token;
    if (accept(u"(")) {
        Term inner = conditional();
        expect(u")");
        return {std::move(inner.expression), token.begin, m_taken, inner.depth};
    }
    if (token.kind == Token::Kind::Text || token.kind == Token::Kind::Number)
        return m_builder.value(take());
    if (token.kind != Token::Kind::Name || token.is(u"and") || token.is(u"or") || token.is(u"not"))
        fail(Tr::tr("a value"));
    take();
    return accept(u"(") ? call(token) : m_builder.value(token);
}

// call = name "(" [conditional {"," conditional}] ")", and then "." name if it gives a thing
Term ExpressionParser::call(const Token &name)
{
    WrittenCall call{name, findFunction(name.spelling)};
    if (call.function && call.function->takesAName() && m_token.kind == Token::Kind::Name) {
        m_builder.reportUnquotedName(*call.function, m_token.begin, m_token.end);
        throw SyntaxError{};
    }
    if (!m_token.is(u")")) {
        do {
            call.arguments.push_back(conditional());
        } while (accept(u","));
    }
    expect(u")");
    if (call.function ? call.function->givesAThing() : m_token.is(u".")) {
        expect(u".");
        if (m_token.kind != Token::Kind::Name)
            fail(Tr::tr("the name of a state"));
        call.state = take();
    }
    call.end = m_taken;
    return withinDepth(m_builder.call(std::move(call)));
}

Token ExpressionParser::take()
{
    m_taken = m_token.end;
    return std::exchange(m_token, nextExpressionToken(m_text, m_taken));
}

bool ExpressionParser::accept(QStringView symbol)
{
    const bool found = m_token.is(symbol);
    if (found)
        take();
    return found;
}

void ExpressionParser::expect(QStringView symbol)
{
    if (!accept(symbol))
        fail(u'\'' + symbol.toString() + u'\'');
}

void ExpressionParser::checkDepth(int depth)
{
    if (depth <= limits::expressionDepth)
        return;
    m_builder.report(
        m_token.begin, m_token.end,
        Tr::tr("the expression is nested deeper than the limit of %1").arg(limits::expressionDepth));
    throw SyntaxError{};
}

Term ExpressionParser::withinDepth(Term term)
{
    checkDepth(term.depth);
    return term;
}

void ExpressionParser::fail(const QString &expected)
{
    QString message = Tr::tr("expected %1, not '%2'").arg(expected, excerpt(m_token.spelling));
    if (m_token.kind == Token::Kind::End)
        message = Tr::tr("expected %1, but the expression ends").arg(expected);
    else if (m_token.kind == Token::Kind::UnclosedText)
        message = Tr::tr("the quote is not closed");
    else if (m_token.kind == Token::Kind::Name && m_text.first(m_token.begin).endsWith(u'\''))
        message = Tr::tr("an apostrophe in a quote is written twice, as in 'It''s'");
    for (const auto &[foreign, own] : foreignSpellings) {
        if (m_token.is(foreign))
            message = Tr::tr("'%1' is written '%2'").arg(foreign, own);
    }
    m_builder.report(m_token.begin, m_token.end, message);
    throw SyntaxError{};
}

} // namespace

std::optional<Expression> parseExpression(const Written &written, const Site &site, Resolver &resolver)
{
    return ExpressionParser(written, site, resolver).parse();
}

Result<Expression> parseExpression(const QString &text, const Site &site, const Story &story,
                                   const Names &names, const Sources &sources)
{
    Diagnostics faults(sources);
    CrossReference unused;
    Resolver resolver(story, names, sources, faults, unused);
    if (std::optional<Expression> parsed = parseExpression({text}, site, resolver))
        return std::move(*parsed);
    const std::vector<Diagnostic> found = faults.take();
    const auto error = std::ranges::find(found, Severity::Error, &Diagnostic::severity);
    return failure((error == found.end() ? found.front() : *error).message);
}

} // namespace latchkey
