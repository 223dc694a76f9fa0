#pragma once

#include "format/compile/expressionlexer.h"
#include "format/compile/functiontable.h"
#include "format/compile/resolver.h"

namespace latchkey {

/// A part of an expression, and the characters that spell it.
struct Term
{
    Expression expression;
    qsizetype begin = 0;
    qsizetype end = 0;
    int depth = 1;
};

/// A function's call, as it is written.
struct WrittenCall
{
    ExpressionToken name;
    const FunctionSpec *function = nullptr; ///< Null if there is none of that name.
    std::vector<Term> arguments;
    ExpressionToken state; ///< What follows the dot, for a function that gives a thing.
    qsizetype end = 0;
};

/// Gives meaning to what the parser finds in one expression: it resolves names, and checks types.
/// What is at fault is reported and then fits any type, so that one fault gives one message.
class TermBuilder
{
public:
    TermBuilder(const Written &written, const Site &site, Resolver &resolver)
        : m_written(written)
        , m_site(site)
        , m_resolver(resolver)
    {}

    /// The term for a number, a text or a name.
    [[nodiscard]] Term value(const ExpressionToken &token);
    [[nodiscard]] Term prefix(Operator op, const ExpressionToken &token, Term operand);
    [[nodiscard]] Term infix(Operator op, const ExpressionToken &token, Term left, Term right);
    [[nodiscard]] static Term conditional(Term test, Term chosen, Term otherwise);
    [[nodiscard]] Term call(WrittenCall call);

    void report(qsizetype begin, qsizetype end, const QString &message);
    void reportUnquotedName(const FunctionSpec &function, qsizetype begin, qsizetype end);
    [[nodiscard]] bool isFaulty() const { return m_faulty; }

private:
    [[nodiscard]] Term namedCall(WrittenCall call);
    [[nodiscard]] ThingRef subjectOf(Operator op, const Written &name);
    [[nodiscard]] std::optional<Expression> member(const ThingRef &thing, const ExpressionToken &state);
    [[nodiscard]] bool checkArguments(const WrittenCall &call);
    void reportUnknownFunction(const ExpressionToken &name);
    void checkComparison(const Term &reader, const Term &other);
    void requireNumber(const Term &term, QStringView user);
    [[nodiscard]] Term leaf(std::optional<Expression> expression, qsizetype begin, qsizetype end);

    const Written &m_written;
    const Site &m_site;
    Resolver &m_resolver;
    bool m_faulty = false;
};

} // namespace latchkey
