#include "format/compile/expressionparser.h"

#include "format/compile/expressionlexer.h"
#include "format/compile/functiontable.h"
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

Type commonType(Type a, Type b)
{
    return a == b ? a : Type::Either;
}

/// Thrown where parsing cannot go on.
struct SyntaxError
{};

struct Term
{
    Expression expression;
    qsizetype begin = 0;
    qsizetype end = 0;
    int depth = 1;
};

class ExpressionParser
{
public:
    ExpressionParser(const Written &written, const Site &site, Resolver &resolver)
        : m_written(written)
        , m_site(site)
        , m_resolver(resolver)
        , m_token(nextExpressionToken(written.value, 0))
    {}

    std::optional<Expression> parse();

private:
    Term conditional();
    Term operation(Level lowest);
    Term prefixed(Level lowest);
    Term primary();
    Term call(const Token &name);
    Term namedCall(const FunctionSpec &function, const Token &name, std::vector<Term> arguments);
    ThingRef subjectOf(Operator op, const Written &name);
    std::optional<Expression> member(const ThingRef &thing);
    bool checkArguments(const FunctionSpec &function, const Token &name, const std::vector<Term> &arguments);
    Term infix(const Infix &infix, const Token &token, Term left, Term right);
    Term combine(Operator op, Type type, qsizetype begin, std::vector<Term> operands);
    Term leaf(std::optional<Expression> expression, qsizetype begin);

    Token take();
    bool accept(QStringView symbol);
    void expect(QStringView symbol);
    void requireNumber(const Term &term, QStringView user);
    void checkDepth(int depth);
    void report(qsizetype begin, qsizetype end, const QString &message);
    [[noreturn]] void fail(const QString &expected);

    const Written &m_written;
    const Site &m_site;
    Resolver &m_resolver;
    Token m_token;
    qsizetype m_taken = 0; ///< Where the token before ended.
    int m_nesting = 0;
    bool m_faulty = false;
};

template <typename... Terms>
auto listOf(Terms... terms)
{
    std::vector<std::common_type_t<Terms...>> list;
    (list.push_back(std::move(terms)), ...);
    return list;
}

std::optional<Expression> ExpressionParser::parse()
{
    try {
        Term whole = conditional();
        if (m_token.kind != Token::Kind::End)
            fail(Tr::tr("an operator"));
        return m_faulty ? std::nullopt : std::optional(std::move(whole.expression));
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
    const Type type = commonType(chosen.expression.type, otherwise.expression.type);
    const qsizetype begin = test.begin;
    return combine(Operator::Conditional, type, begin,
                   listOf(std::move(test), std::move(chosen), std::move(otherwise)));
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
        left = infix(*found, token, std::move(left), std::move(right));
    }
    --m_nesting;
    return left;
}

// prefixed = "not" operation | "-" operation | primary
Term ExpressionParser::prefixed(Level lowest)
{
    const qsizetype begin = m_token.begin;
    if (lowest <= Not && accept(u"not"))
        return combine(Operator::Not, Type::Number, begin, listOf(operation(Not)));
    if (!accept(u"-"))
        return primary();
    Term operand = operation(Negation);
    requireNumber(operand, u"-");
    const Type type = operand.expression.type == Type::Either ? Type::Either : Type::Number;
    return combine(Operator::Negate, type, begin, listOf(std::move(operand)));
}

// primary = number | text | name | name "(" arguments ")" | "(" conditional ")"
Term ExpressionParser::primary()
{
    const Token token = m_token;
    if (accept(u"(")) {
        Term inner = conditional();
        expect(u")");
        return {std::move(inner.expression), token.begin, m_taken, inner.depth};
    }
    if (token.kind == Token::Kind::Text)
        return leaf(Expression::of(take().text().toStdString()), token.begin);
    if (token.kind == Token::Kind::Number) {
        const std::optional<double> number = Written{take().spelling.toString()}.number();
        if (!number)
            report(token.begin, token.end, Tr::tr("'%1' is not a number").arg(excerpt(token.spelling)));
        return leaf(Expression::of(number.value_or(0)), token.begin);
    }
    if (token.kind != Token::Kind::Name || token.is(u"and") || token.is(u"or") || token.is(u"not"))
        fail(Tr::tr("a value"));
    take();
    if (accept(u"("))
        return call(token);
    return leaf(m_resolver.value(m_resolver.part(m_written, token.begin, token.end), m_site), token.begin);
}

// arguments = [conditional {"," conditional}]
Term ExpressionParser::call(const Token &name)
{
    std::vector<Term> arguments;
    if (!m_token.is(u")")) {
        do {
            arguments.push_back(conditional());
        } while (accept(u","));
    }
    expect(u")");

    const std::span<const FunctionSpec> table = functionTable();
    const auto function =
        std::ranges::find_if(table, [&](const FunctionSpec &each) { return name.is(each.name); });
    if (function == table.end()) {
        QStringList names;
        for (const FunctionSpec &each : table)
            names += each.name.toString();
        const QString message = Tr::tr("there is no function '%1'").arg(excerpt(name.spelling));
        report(name.begin, name.end, Suggester(names).amend(message, name.spelling.toString()));
        return leaf(std::nullopt, name.begin);
    }
    if (!checkArguments(*function, name, arguments))
        throw SyntaxError{};
    if (function->arguments.starts_with('q'))
        return namedCall(*function, name, std::move(arguments));

    Type type = function->result;
    if (function->op == Operator::Choose) {
        type = arguments.front().expression.type;
        for (const Term &argument : arguments)
            type = commonType(type, argument.expression.type);
    }
    return combine(function->op, type, name.begin, std::move(arguments));
}

/// A call whose first argument names something of the story, and so is resolved now.
Term ExpressionParser::namedCall(const FunctionSpec &function, const Token &name, std::vector<Term> arguments)
{
    const Value quoted = arguments.front().expression.constant;
    Written named = m_resolver.part(m_written, arguments.front().begin + 1, arguments.front().end - 1);
    named.value = QString::fromStdString(quoted.toText());
    arguments.erase(arguments.begin());

    if (function.op == Operator::Variable)
        return leaf(m_resolver.value(named, m_site), name.begin);
    if (function.op == Operator::Property)
        return leaf(member(m_resolver.thing(ValueKind::Thing, named, {}, m_site)), name.begin);
    Term term = combine(function.op, function.result, name.begin, std::move(arguments));
    if (function.op == Operator::LoopIndex) {
        term.expression.constant = quoted;
    } else if (function.op == Operator::Lookup) {
        term.expression.table = m_resolver.textTable(named);
        m_faulty |= !term.expression.table;
    } else {
        term.expression.thing = subjectOf(function.op, named);
        term.expression.measure = function.measure;
        m_faulty |= !term.expression.thing;
    }
    if (function.op == Operator::Instance) {
        const std::optional<Expression> state = member(term.expression.thing);
        if (state && !state->property)
            report(name.begin, m_taken, Tr::tr("'%1' reads only states").arg(function.name));
        m_faulty |= !state;
        term.expression.property = state ? state->property : PropertyId{};
        term.expression.type = state ? state->type : Type::Either;
        term.end = m_taken;
    }
    return term;
}

ThingRef ExpressionParser::subjectOf(Operator op, const Written &name)
{
    if (op == Operator::Has || op == Operator::Count)
        return m_resolver.match(ValueKind::CarriedItem, name, m_site);
    if (op == Operator::Measure)
        return m_resolver.thing(ValueKind::Thing, name, {}, m_site);
    const PrototypeId prototype = m_resolver.prototype(name);
    return prototype ? ThingRef::picked(prototype) : ThingRef{};
}

// member = "." name
std::optional<Expression> ExpressionParser::member(const ThingRef &thing)
{
    expect(u".");
    if (m_token.kind != Token::Kind::Name)
        fail(Tr::tr("the name of a state"));
    const Token name = take();
    const Written state = m_resolver.part(m_written, name.begin, name.end);
    return thing ? m_resolver.member(thing, state, m_site) : std::nullopt;
}

bool ExpressionParser::checkArguments(const FunctionSpec &function, const Token &name,
                                      const std::vector<Term> &arguments)
{
    std::string kinds(function.arguments);
    const std::size_t fewest = std::min(kinds.find_first_of("?+"), kinds.size());
    const bool repeats = std::erase(kinds, '+') > 0;
    std::erase(kinds, '?');
    if (arguments.size() < fewest || (!repeats && arguments.size() > kinds.size())) {
        report(name.begin, m_taken,
               (arguments.size() < fewest ? Tr::tr("'%1' has too few arguments")
                                          : Tr::tr("'%1' has too many arguments"))
                   .arg(function.name));
        return false;
    }
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Term &argument = arguments[index];
        const char kind = kinds[std::min(index, kinds.size() - 1)];
        if (kind == 'n')
            requireNumber(argument, function.name);
        const Expression &given = argument.expression;
        const bool isName = given.op == Operator::Constant && given.type == Type::Text
                            && !Written{QString::fromStdString(given.constant.toText())}.isBlank();
        if (kind == 'q' && !isName) {
            report(argument.begin, argument.end, Tr::tr("'%1' needs a name in quotes").arg(function.name));
            return false;
        }
    }
    return true;
}

Term ExpressionParser::infix(const Infix &infix, const Token &token, Term left, Term right)
{
    const Type a = left.expression.type;
    const Type b = right.expression.type;
    Type type = Type::Number;
    if (token.is(u"&")) {
        type = a == Type::Text || b == Type::Text ? Type::Text : commonType(a, b);
    } else if (infix.level != Comparison) {
        requireNumber(left, infix.spelling);
        requireNumber(right, infix.spelling);
        type = a == Type::Either || b == Type::Either ? Type::Either : Type::Number;
    }
    const qsizetype begin = left.begin;
    return combine(infix.op, type, begin, listOf(std::move(left), std::move(right)));
}

Term ExpressionParser::combine(Operator op, Type type, qsizetype begin, std::vector<Term> operands)
{
    Term term{{.op = op, .type = type}, begin, m_taken};
    for (Term &operand : operands) {
        term.depth = std::max(term.depth, operand.depth + 1);
        term.expression.operands.push_back(std::move(operand.expression));
    }
    checkDepth(term.depth);
    return term;
}

/// What could not be resolved fits any type, so that one fault gives one message.
Term ExpressionParser::leaf(std::optional<Expression> expression, qsizetype begin)
{
    m_faulty |= !expression;
    return {expression ? std::move(*expression) : Expression{.type = Type::Either}, begin, m_taken};
}

Token ExpressionParser::take()
{
    m_taken = m_token.end;
    return std::exchange(m_token, nextExpressionToken(m_written.value, m_taken));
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

void ExpressionParser::requireNumber(const Term &term, QStringView user)
{
    if (term.expression.type != Type::Text)
        return;
    const QString text = excerpt(QStringView(m_written.value).sliced(term.begin, term.end - term.begin));
    const QString message = Tr::tr("'%1' needs a number, but %2 is a text").arg(user, text);
    report(term.begin, term.end, user == u"+" ? Tr::tr("%1; '&' joins texts").arg(message) : message);
}

void ExpressionParser::checkDepth(int depth)
{
    if (depth <= limits::expressionDepth)
        return;
    report(m_token.begin, m_token.end,
           Tr::tr("the expression is nested deeper than the limit of %1").arg(limits::expressionDepth));
    throw SyntaxError{};
}

void ExpressionParser::report(qsizetype begin, qsizetype end, const QString &message)
{
    m_faulty = true;
    m_resolver.report(m_resolver.part(m_written, begin, end).span, message);
}

void ExpressionParser::fail(const QString &expected)
{
    QString message = Tr::tr("expected %1, not '%2'").arg(expected, excerpt(m_token.spelling));
    if (m_token.kind == Token::Kind::End)
        message = Tr::tr("expected %1, but the expression ends").arg(expected);
    else if (m_token.kind == Token::Kind::UnclosedText)
        message = Tr::tr("the quote is not closed");
    else if (m_token.is(u"==") || m_token.is(u"!="))
        message = Tr::tr("'%1' is written '%2'")
                      .arg(m_token.spelling, QLatin1StringView(m_token.is(u"==") ? "=" : "<>"));
    report(m_token.begin, m_token.end, message);
    throw SyntaxError{};
}

} // namespace

std::optional<Expression> parseExpression(const Written &written, const Site &site, Resolver &resolver)
{
    return ExpressionParser(written, site, resolver).parse();
}

} // namespace latchkey
