#include "format/compile/termbuilder.h"

#include "format/tr.h"

#include <algorithm>

namespace latchkey {

using format::Tr;

namespace {

Type commonType(Type a, Type b)
{
    return a == b ? a : Type::Either;
}

template <typename... Terms>
std::vector<Term> listOf(Terms... terms)
{
    std::vector<Term> list;
    (list.push_back(std::move(terms)), ...);
    return list;
}

Term combine(Operator op, Type type, qsizetype begin, qsizetype end, std::vector<Term> operands)
{
    Term term{{.op = op, .type = type}, begin, end};
    for (Term &operand : operands) {
        term.depth = std::max(term.depth, operand.depth + 1);
        term.expression.operands.push_back(std::move(operand.expression));
    }
    return term;
}

} // namespace

Term TermBuilder::value(const ExpressionToken &token)
{
    std::optional<Expression> value;
    if (token.kind == ExpressionToken::Kind::Text)
        value = Expression::of(token.text().toStdString());
    else if (token.kind == ExpressionToken::Kind::Name)
        value = m_resolver.value(m_resolver.part(m_written, token.begin, token.end), m_site);
    else if (const std::optional<double> number = Written{token.spelling.toString()}.number())
        value = Expression::of(*number);
    else
        report(token.begin, token.end, Tr::tr("'%1' is not a number").arg(excerpt(token.spelling)));
    return leaf(std::move(value), token.begin, token.end);
}

Term TermBuilder::prefix(Operator op, const ExpressionToken &token, Term operand)
{
    if (op == Operator::Negate)
        requireNumber(operand, token.spelling);
    const bool isTypeUnknown = op == Operator::Negate && operand.expression.type == Type::Either;
    const qsizetype end = operand.end;
    return combine(op, isTypeUnknown ? Type::Either : Type::Number, token.begin, end,
                   listOf(std::move(operand)));
}

Term TermBuilder::infix(Operator op, const ExpressionToken &token, Term left, Term right)
{
    const Type a = left.expression.type;
    const Type b = right.expression.type;
    const bool compares = op >= Operator::Equal && op <= Operator::GreaterOrEqual;
    Type type = Type::Number;
    if (token.is(u"&")) {
        type = a == Type::Text || b == Type::Text ? Type::Text : commonType(a, b);
    } else if (!compares) {
        requireNumber(left, token.spelling);
        requireNumber(right, token.spelling);
        type = a == Type::Either || b == Type::Either ? Type::Either : Type::Number;
    }
    if (op == Operator::Equal || op == Operator::NotEqual) {
        checkComparison(left, right);
        checkComparison(right, left);
    }
    const qsizetype begin = left.begin;
    const qsizetype end = right.end;
    return combine(op, type, begin, end, listOf(std::move(left), std::move(right)));
}

Term TermBuilder::conditional(Term test, Term chosen, Term otherwise)
{
    const Type type = commonType(chosen.expression.type, otherwise.expression.type);
    const qsizetype begin = test.begin;
    const qsizetype end = otherwise.end;
    return combine(Operator::Conditional, type, begin, end,
                   listOf(std::move(test), std::move(chosen), std::move(otherwise)));
}

Term TermBuilder::call(WrittenCall call)
{
    if (!call.function)
        reportUnknownFunction(call.name);
    if (!call.function || !checkArguments(call))
        return leaf(std::nullopt, call.name.begin, call.end);
    if (call.function->takesAName())
        return namedCall(std::move(call));

    Type type = call.function->result;
    if (call.function->op == Operator::Choose) {
        type = call.arguments.front().expression.type;
        for (const Term &argument : call.arguments)
            type = commonType(type, argument.expression.type);
    }
    return combine(call.function->op, type, call.name.begin, call.end, std::move(call.arguments));
}

/// A call whose first argument names something of the story, and so is resolved now.
Term TermBuilder::namedCall(WrittenCall call)
{
    const FunctionSpec &function = *call.function;
    const Value quoted = call.arguments.front().expression.constant;
    Written named =
        m_resolver.part(m_written, call.arguments.front().begin + 1, call.arguments.front().end - 1);
    named.value = QString::fromStdString(quoted.toText());
    call.arguments.erase(call.arguments.begin());

    const qsizetype begin = call.name.begin;
    if (function.op == Operator::Variable)
        return leaf(m_resolver.value(named, m_site), begin, call.end);
    if (function.op == Operator::Property) {
        const Written state = m_resolver.part(m_written, call.state.begin, call.state.end);
        return leaf(member(m_resolver.owner(named, state.value, m_site), call.state), begin, call.end);
    }
    Term term = combine(function.op, function.result, begin, call.end, std::move(call.arguments));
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
        const std::optional<Expression> state = member(term.expression.thing, call.state);
        if (state && !state->property)
            report(begin, call.end, Tr::tr("'%1' reads only states").arg(function.name));
        m_faulty |= !state;
        term.expression.property = state ? state->property : PropertyId{};
        term.expression.type = state ? state->type : Type::Either;
    }
    return term;
}

ThingRef TermBuilder::subjectOf(Operator op, const Written &name)
{
    if (op == Operator::Has || op == Operator::Count)
        return m_resolver.match(ValueKind::CarriedItem, name, m_site);
    if (op == Operator::Measure)
        return m_resolver.thing(ValueKind::Thing, name, {}, m_site);
    const PrototypeId prototype = m_resolver.prototype(name);
    return prototype ? ThingRef::picked(prototype) : ThingRef{};
}

std::optional<Expression> TermBuilder::member(const ThingRef &thing, const ExpressionToken &state)
{
    const Written name = m_resolver.part(m_written, state.begin, state.end);
    return thing ? m_resolver.member(thing, name, m_site) : std::nullopt;
}

bool TermBuilder::checkArguments(const WrittenCall &call)
{
    const FunctionSpec &function = *call.function;
    const std::vector<Term> &arguments = call.arguments;
    std::string kinds(function.arguments);
    const std::size_t fewest = std::min(kinds.find_first_of("?+"), kinds.size());
    const bool repeats = std::erase(kinds, '+') > 0;
    std::erase(kinds, '?');
    if (arguments.size() < fewest || (!repeats && arguments.size() > kinds.size())) {
        report(call.name.begin, call.end,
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
        if (kind == 'c' && given.type != Type::Collection && given.type != Type::Either)
            report(argument.begin, argument.end,
                   Tr::tr("'%1' needs an array or a dictionary first").arg(function.name));
        const bool isName = given.op == Operator::Constant && given.type == Type::Text
                            && !Written{QString::fromStdString(given.constant.toText())}.isBlank();
        if (kind == 'q' && !isName) {
            reportUnquotedName(function, argument.begin, argument.end);
            return false;
        }
    }
    return true;
}

void TermBuilder::reportUnquotedName(const FunctionSpec &function, qsizetype begin, qsizetype end)
{
    report(begin, end, Tr::tr("'%1' needs a name in quotes").arg(function.name));
}

void TermBuilder::reportUnknownFunction(const ExpressionToken &name)
{
    static const Suggester functions = [] {
        QStringList names;
        for (const FunctionSpec &function : functionTable())
            names += function.name.toString();
        return Suggester(names);
    }();
    const QString message = Tr::tr("there is no function '%1'").arg(excerpt(name.spelling));
    report(name.begin, name.end, functions.amend(message, name.spelling.toString()));
}

void TermBuilder::checkComparison(const Term &reader, const Term &other)
{
    if (other.expression.op != Operator::Constant || other.expression.type != Type::Text)
        return;
    m_resolver.checkComparedId(reader.expression.op,
                               {QString::fromStdString(other.expression.constant.toText()),
                                m_resolver.part(m_written, other.begin, other.end).span});
}

void TermBuilder::requireNumber(const Term &term, QStringView user)
{
    if (term.expression.type != Type::Text)
        return;
    const QString text = excerpt(QStringView(m_written.value).sliced(term.begin, term.end - term.begin));
    const QString message = Tr::tr("'%1' needs a number, but %2 is a text").arg(user, text);
    report(term.begin, term.end, user == u"+" ? Tr::tr("%1; '&' joins texts").arg(message) : message);
}

void TermBuilder::report(qsizetype begin, qsizetype end, const QString &message)
{
    m_faulty = true;
    m_resolver.report(m_resolver.part(m_written, begin, end).span, message);
}

Term TermBuilder::leaf(std::optional<Expression> expression, qsizetype begin, qsizetype end)
{
    m_faulty |= !expression;
    return {expression ? std::move(*expression) : Expression{.type = Type::Either}, begin, end};
}

} // namespace latchkey
