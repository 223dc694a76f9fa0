#include "format/translation/placeholders.h"

#include "format/compile/expressionlexer.h"

#include "format/compile/functiontable.h"
#include "format/tr.h"
#include "format/tree/diagnostic.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <ranges>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

constexpr QStringView placeholderPattern = uR"((?<!\$)\$\{(?:[^{}'"]|'[^']*'|"[^"]*")*+\})";

struct Placeholder
{
    QString written;
    qsizetype offset = 0;
    QString expression;
    QString key;
};

/// What \a expression computes. Quoted texts are the translator's to change, and so are left out, other than
/// those that the game's logic reads: a function's first argument, a table's key, and a side of a comparison.
QString keyOf(QString expression)
{
    static const QRegularExpression space(uR"(\s)"_s);
    static const QRegularExpression shownText(
        uR"((lookup\((?2),(?2)|(?<=\w)(?<!choose)\(('[^']*'|"[^"]*")|[=<>](?2)|(?2)(?=[=<>]))|(?2))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return expression.remove(space).replace(shownText, uR"(\1)"_s);
}

QString withoutQuotes(QString key)
{
    static const QRegularExpression quoted(uR"('[^']*'|"[^"]*")"_s);
    return key.remove(quoted);
}

std::vector<Placeholder> placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder(placeholderPattern.toString());
    std::vector<Placeholder> found;
    if (!text.contains(u"${"))
        return found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        const QString expression = match.captured().sliced(2).chopped(1);
        found.push_back({match.captured(), match.capturedStart(), expression, keyOf(expression)});
    }
    return found;
}

/// How many `${` of \a text begin no placeholder.
qsizetype unclosedCount(const QString &text)
{
    return text.count(u"${") - text.count(u"$${") - std::ssize(placeholdersOf(text));
}

QList<ExpressionToken> tokensOf(QStringView text)
{
    QList<ExpressionToken> tokens;
    for (ExpressionToken token = nextExpressionToken(text, 0); token.kind != ExpressionToken::Kind::End;
         token = nextExpressionToken(text, token.end))
        tokens += token;
    return tokens;
}

bool isCondition(const Placeholder &placeholder)
{
    return withoutQuotes(placeholder.key).contains(u'?');
}

/// What the expression with \a key may show, other than quoted texts: itself, or else the results of its
/// conditions and the parts that it joins. They are told apart well enough without their brackets.
QStringList shownValues(QString key)
{
    static const QRegularExpression testOrBracket(uR"((?<![^?:])[^?:]*+\?|[()])"_s);
    static const QRegularExpression separator(u"[:&]"_s);
    return key.remove(testOrBracket).split(separator, Qt::SkipEmptyParts);
}

QSet<QString> shownValues(const std::vector<Placeholder> &placeholders)
{
    QSet<QString> all;
    for (const Placeholder &placeholder : placeholders) {
        for (const QString &value : shownValues(placeholder.key))
            all += value;
    }
    return all;
}

bool showsOnly(const Placeholder &placeholder, const QSet<QString> &values)
{
    return std::ranges::all_of(shownValues(placeholder.key),
                               [&](const QString &it) { return values.contains(it); });
}

/// Whether computing \a expression draws on chance or runs a function, so that a translation must do it as
/// often as the story does.
bool changesTheGame(const QString &expression)
{
    const QList<ExpressionToken> tokens = tokensOf(expression);
    return std::ranges::adjacent_find(
               tokens,
               [](const ExpressionToken &name, const ExpressionToken &next) {
                   const FunctionSpec *function = next.is(u"(") ? findFunction(name.spelling) : nullptr;
                   return function
                          && (function->op == Operator::Random || function->op == Operator::Choose
                              || function->op == Operator::Call);
               })
           != tokens.end();
}

/// Whether \a expression reads what a story may read only in some places, or what makes its clock run.
bool isRestricted(const Expression &expression)
{
    using enum Operator;
    constexpr std::array restricted{Time, Lookup, PointerX, PointerY, Measure};
    return std::ranges::count(restricted, expression.op) > 0
           || (expression.op == Property
               && (expression.property == Property::x || expression.property == Property::y))
           || std::ranges::any_of(expression.operands, isRestricted);
}

/// Why a translation cannot have \a own, which the text of \a use lacks. Empty if it can. The text
/// shows \a values.
QString faultOfOwn(const Placeholder &own, const TextUse &use, const QSet<QString> &values)
{
    if (!use.compile || !(isCondition(own) || showsOnly(own, values))) {
        return Tr::tr("the translation has '%1', which '%2' does not")
            .arg(excerpt(own.written), excerpt(use.text));
    }
    const Result<Expression> compiled = use.compile(own.expression);
    if (!compiled)
        return Tr::tr("in the translation's '%1': %2").arg(excerpt(own.written), compiled.error());
    if (changesTheGame(own.expression) || isRestricted(*compiled)) {
        return Tr::tr(
                   "the translation's own condition '%1' cannot use chance, calls, tables, time or positions")
            .arg(excerpt(own.written));
    }
    return {};
}

/// Those of \a these that compute what none of \a those does.
std::vector<Placeholder> unmatched(std::vector<Placeholder> these, const std::vector<Placeholder> &those)
{
    std::set<QString> keys;
    for (const Placeholder &other : those)
        keys.insert(other.key);
    std::erase_if(these, [&](const Placeholder &it) { return keys.contains(it.key); });
    return these;
}

/// The tokens that differ between two versions of a text, with what they have become.
QHash<QString, QString> renamedTokens(const QString &before, const QString &after)
{
    const std::vector<Placeholder> old = placeholdersOf(before);
    const std::vector<Placeholder> now = placeholdersOf(after);
    QHash<QString, QString> renamed;
    for (std::size_t position = 0; old.size() == now.size() && position < old.size(); ++position) {
        const QList<ExpressionToken> from = tokensOf(old[position].expression);
        const QList<ExpressionToken> to = tokensOf(now[position].expression);
        for (qsizetype at = 0; from.size() == to.size() && at < from.size(); ++at) {
            if (from[at].spelling != to[at].spelling)
                renamed.insert(from[at].spelling.toString(), to[at].spelling.toString());
        }
    }
    return renamed;
}

/// Whether the quoted text at \a position is the translator's own word, and so no name.
bool isShownText(const QList<ExpressionToken> &tokens, qsizetype position)
{
    const ExpressionToken before = tokens.value(position - 1);
    const ExpressionToken after = tokens.value(position + 1);
    return tokens[position].kind == ExpressionToken::Kind::Text
           && (before.is(u"?") || before.is(u":") || before.is(u"&")) && !after.is(u"=") && !after.is(u"<>");
}

} // namespace

QString placeholderFault(const TextUse &use, const QString &translation, const QString &number)
{
    const std::vector<Placeholder> wanted = placeholdersOf(use.text);
    const std::vector<Placeholder> given = placeholdersOf(translation);
    const QSet<QString> wantedValues = shownValues(wanted);
    QSet<QString> givenValues = shownValues(given);
    for (const QString &value : shownValues(keyOf(number)))
        givenValues += value;

    std::set<QString> ownShapes;
    for (const Placeholder &own : unmatched(given, wanted)) {
        if (QString fault = faultOfOwn(own, use, wantedValues); !fault.isEmpty())
            return fault;
        ownShapes.insert(withoutQuotes(own.key));
    }
    for (const Placeholder &placeholder : unmatched(wanted, given)) {
        // The same condition with other quoted texts is most likely one whose names were translated.
        if (!showsOnly(placeholder, givenValues) || changesTheGame(placeholder.expression)
            || ownShapes.contains(withoutQuotes(placeholder.key))) {
            return Tr::tr("the translation of '%2' lacks '%1'")
                .arg(excerpt(placeholder.written), excerpt(use.text));
        }
    }
    if (use.compile && unclosedCount(translation) > unclosedCount(use.text))
        return Tr::tr("the translation of '%1' has a '${' without its '}'").arg(excerpt(use.text));
    return {};
}

QString firstNumber(const TextUse &use)
{
    if (!use.compile)
        return {};
    const std::vector<Placeholder> placeholders = placeholdersOf(use.text);
    // Where only play can tell the type, as of a function's argument, the value may well be a name.
    for (const Type type : {Type::Number, Type::Either}) {
        for (const Placeholder &placeholder : placeholders) {
            const Result<Expression> compiled = use.compile(placeholder.expression);
            if (compiled && compiled->type == type)
                return changesTheGame(placeholder.expression) ? QString() : placeholder.expression;
        }
    }
    return {};
}

QString withNumber(const QString &form, const QString &number)
{
    // Within a placeholder, "%n" is a remainder.
    static const QRegularExpression marker(placeholderPattern.toString() + u"(*SKIP)(*FAIL)|%L?n"_s);
    return form.split(marker).join(u"${%1}"_s.arg(number));
}

QString withRenamedPlaceholders(const QString &translation, const QString &before, const QString &after)
{
    const QHash<QString, QString> renamed = renamedTokens(before, after);
    const std::vector<Placeholder> own = placeholdersOf(translation);
    QString result = translation;
    for (const Placeholder &placeholder : std::views::reverse(own)) {
        const QList<ExpressionToken> tokens = tokensOf(placeholder.written);
        for (qsizetype at = tokens.size() - 1; at >= 0; --at) {
            const auto name = renamed.constFind(tokens[at].spelling.toString());
            if (name != renamed.cend() && !isShownText(tokens, at))
                result.replace(placeholder.offset + tokens[at].begin, name.key().size(), *name);
        }
    }
    return result;
}

} // namespace latchkey
