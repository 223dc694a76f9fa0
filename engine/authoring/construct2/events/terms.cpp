#include "construct2/events/entrytranslator.h"

#include "format/compile/expressionparser.h"

#include <QRegularExpression>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

/// Limits a formula's length, which doubles at each level of nesting if a pattern repeats an argument.
constexpr qsizetype longestFormula = 1 << 20;
/// The most that one pattern adds to the depth of its arguments.
constexpr int patternDepth = 8;

bool isOneTerm(QStringView pattern)
{
    int depth = 0;
    return std::ranges::none_of(pattern, [&](QChar character) {
        depth += character == u'(' ? 1 : (character == u')' ? -1 : 0);
        return depth == 0 && character == u' ';
    });
}

} // namespace

/// A term that cannot be translated is marked and replaced by a stand-in, so that the rest of the expression
/// is still checked.
Formula EntryTranslator::formula(const Term &term)
{
    using enum Term::Kind;
    Formula result;
    try {
        if (term.kind == Integer || term.kind == Float) {
            result = Formula::ofNumber(term.number);
        } else if (term.kind == Text) {
            result = Formula::ofText(term.text);
        } else if (term.kind == Variable) {
            result = variable(term.text);
        } else if (term.kind == InstanceVariable) {
            result = instanceVariable(term.type, static_cast<int>(term.number), subjectOf(term));
        } else if (term.kind >= System) {
            result = call(term);
        } else {
            std::vector<Formula> operands;
            std::ranges::transform(term.operands, std::back_inserter(operands),
                                   std::bind_front(&EntryTranslator::formula, this));
            result = Formula::ofOperator(term.kind, operands);
        }
    } catch (const Untranslatable &) {
        const QString name = term.kind == InstanceVariable
                                 ? m_project.types[term.type].plugin + u".InstanceVariable"_s
                                 : term.text;
        lack(name);
        return {name, Type::Either};
    }
    if (result.depth + 2 * patternDepth < limits::expressionDepth && result.text.size() < longestFormula)
        return result;
    lack(u"System.HugeExpression"_s);
    return {u"..."_s, Type::Either};
}

Formula EntryTranslator::call(const Term &term)
{
    Use use{term.text, term.type, term.behaviour, {}, subjectOf(term)};
    int depth = 0;
    for (const Term &argument : term.operands) {
        use.operands.push_back({nullptr, &argument, formula(argument)});
        depth = std::max(depth, use.operands.back().formula.depth);
    }
    const Translation *row = rowFor(use, Role::Expression);
    const QString pattern = row ? QString::fromUtf8(row->pattern) : QString();
    static const QRegularExpression needsThePick(
        uR"('\{object\}'|\{object\}\.(left|top|right|bottom|frame[A-Z]|pace|index|attachedTo))"_s);
    if (!row || !repeatedRandomOperands(use, pattern).empty()
        || (use.subject != idOf(term.type) && pattern.contains(needsThePick))) {
        lack(term.text);
        return {.text = described(use), .type = Type::Either, .depth = depth + 1};
    }

    Formula result{fillIn(pattern, fillerFor(use)), row->type,
                   isOneTerm(pattern) ? Formula::Level::Atom : Formula::Level::Conditional,
                   depth + patternDepth};
    noteNeeds(use, pattern);
    const auto isLikeTheFirst = [&](const Operand &operand) {
        return operand.formula.type == use.operands.front().formula.type;
    };
    if (term.text == u"System.choose" && std::ranges::all_of(use.operands, isLikeTheFirst))
        result.type = use.operands.front().formula.type;
    return result;
}

QString EntryTranslator::subjectOf(const Term &term)
{
    QString id = idOf(term.type);
    if (term.instance.empty())
        return id;
    const QString position = formula(term.instance.front()).asNumber().text;
    return m_project.types[term.type].isInWorld ? u"instance('%1', %2)"_s.arg(id, position) : id;
}

Formula EntryTranslator::variable(const QString &name) const
{
    static const QRegularExpression plainWord(uR"(^(?!(?i:and|or|not)\z)[\p{L}_][\p{L}\p{N}_]*\z)"_s);
    const Event *found = findVariable(name);
    if (!found)
        throw Untranslatable{};
    const bool isPlain = plainWord.match(found->name).hasMatch();
    return {isPlain ? found->name : u"variable(%1)"_s.arg(Formula::ofText(found->name).text),
            found->initial.type()};
}

Formula EntryTranslator::instanceVariable(int type, int index, const QString &subject) const
{
    if (subject.isEmpty() || index >= std::ssize(m_catalogue.kind(type).variables))
        throw Untranslatable{};
    m_conversion.usedTypes.insert(type);
    const Catalogue::InstanceVariable &state = m_catalogue.kind(type).variables[index];
    return {subject + u'.' + state.id, state.type};
}

const Event *EntryTranslator::findVariable(const QString &name) const
{
    const QString key = name.toCaseFolded();
    const auto scope =
        std::find_if(scopes.rbegin(), scopes.rend(), [&](const auto &each) { return each.contains(key); });
    return scope == scopes.rend() ? nullptr : scope->value(key);
}

} // namespace latchkey::construct2
