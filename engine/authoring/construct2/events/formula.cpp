#include "construct2/events/formula.h"

#include <QRegularExpression>

#include <cmath>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

using Level = Formula::Level;

QString quoted(QString text)
{
    const QChar mark = text.contains(u'\'') && !text.contains(u'"') ? u'"' : u'\'';
    return mark + text.replace(mark, QString(2, mark)) + mark;
}

/// Escapes \a text as prose. A single space at either end is left as it is, because it is only collapsed at
/// the ends of the whole text, which withOuterSpacesEscaped() handles.
QString escaped(const QString &text)
{
    static const QRegularExpression odd(uR"(\n|[\r\t]+|(?<= ) {1,1000}|\$(?=\{|\z)|\A\{)"_s);
    QString prose;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : odd.globalMatch(text)) {
        prose += QStringView(text).sliced(copied, match.capturedStart() - copied);
        prose += match.captured() == u"\n" ? u"${newline}"_s : u"${'%1'}"_s.arg(match.captured());
        copied = match.capturedEnd();
    }
    return prose + text.sliced(copied);
}

QString pieceOf(const Formula &formula)
{
    if (formula.literal)
        return escaped(*formula.literal);
    return formula.joined.isEmpty() ? u"${%1}"_s.arg(formula.text) : formula.joined;
}

QString withOuterSpacesEscaped(QString prose)
{
    if (prose.endsWith(u' '))
        prose = prose.chopped(1) + u"${' '}"_s;
    return prose.startsWith(u' ') ? u"${' '}"_s + prose.sliced(1) : prose;
}

Formula infix(const Formula &left, QStringView spelling, const Formula &right, Level level, Type type)
{
    const auto tighter = static_cast<Level>(static_cast<int>(level) + 1);
    return {u"%1 %2 %3"_s.arg(left.at(level == Level::Power ? tighter : level), spelling, right.at(tighter)),
            type, level, std::max(left.depth, right.depth + 1) + 1};
}

Formula join(const Formula &left, const Formula &right)
{
    if (left.type != Type::Text && right.type != Type::Text) {
        const bool numbers = left.type == Type::Number && right.type == Type::Number;
        return infix(left, numbers ? u"and" : u"&", right, Level::And, numbers ? Type::Number : Type::Either);
    }
    Formula both = infix(left, u"&", right, Level::And, Type::Text);
    const QString first = pieceOf(left);
    const QString second = pieceOf(right);
    both.joined = first + (first.endsWith(u' ') ? withOuterSpacesEscaped(second) : second);
    return both;
}

} // namespace

QString numberText(double number)
{
    return QString::fromStdString(Value(number).toText());
}

QString numberText(double number, int decimals)
{
    const double scale = std::pow(10, decimals);
    const double rounded = std::round(number * scale) / scale;
    return numberText(std::isfinite(rounded) ? rounded : 0);
}

QString comparisonText(int comparison)
{
    static const QStringList spellings{u"="_s, u"<>"_s, u"<"_s, u"<="_s, u">"_s, u">="_s};
    return spellings.value(comparison);
}

QString proseOf(const QString &text)
{
    return withOuterSpacesEscaped(escaped(text));
}

Formula Formula::ofNumber(double number)
{
    return {.text = numberText(number), .level = number < 0 ? Level::Negation : Level::Atom, .depth = 2};
}

Formula Formula::ofText(const QString &text)
{
    return {.text = quoted(text), .type = Type::Text, .literal = text};
}

Formula Formula::ofOperator(Term::Kind kind, const std::vector<Formula> &operands)
{
    using enum Term::Kind;
    const Formula &left = operands.front();
    const Formula &right = operands.back();
    if (kind == Conditional) {
        const Formula &chosen = operands[1];
        return {u"%1 ? %2 : %3"_s.arg(left.at(Level::Or), chosen.at(Level::Or), right.text),
                chosen.type == right.type ? right.type : Type::Either, Level::Conditional,
                std::max({left.depth, chosen.depth, right.depth}) + 2};
    }
    if (kind == And)
        return join(left, right);
    if (kind >= Equal)
        return infix(left, comparisonText(static_cast<int>(kind) - static_cast<int>(Equal)), right,
                     Level::Comparison, Type::Number);
    // Arithmetic on a text gives the left operand.
    if (left.type == Type::Text || right.type == Type::Text)
        return left;
    const Type type = left.type == right.type ? left.type : Type::Either;
    switch (kind) {
    case Negate:
        return {u'-' + left.at(Level::Power), type, Level::Negation, left.depth + 2};
    case Or:
        return infix(left, u"or", right, Level::Or, type);
    case Add:
    case Subtract:
        return infix(left, kind == Add ? u"+" : u"-", right, Level::Sum, type);
    case Power:
        return infix(left, u"^", right, Level::Power, type);
    default:
        return infix(left, kind == Multiply ? u"*" : (kind == Divide ? u"/" : u"%"), right, Level::Product,
                     type);
    }
}

QString Formula::at(Level needed) const
{
    return level < needed ? u'(' + text + u')' : text;
}

Formula Formula::asNumber() const
{
    return type == Type::Text ? Formula{.text = u"float(%1)"_s.arg(text), .depth = depth + 1} : *this;
}

QString Formula::prose() const
{
    return withOuterSpacesEscaped(pieceOf(*this));
}

} // namespace latchkey::construct2
