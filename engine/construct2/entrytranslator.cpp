#include "construct2/entrytranslator.h"

#include "format/compile/expressionparser.h"

#include <QRegularExpression>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

/// A pattern that repeats an argument doubles with each nesting.
constexpr qsizetype longestFormula = 1 << 20;
/// The most that one pattern adds to the depth of its arguments.
constexpr int patternDepth = 8;

QString assignments(const QString &pattern)
{
    QString xml;
    for (const QString &assignment : pattern.split(u';', Qt::SkipEmptyParts))
        xml += uR"(<set variable="%1">%2</set>)"_s.arg(assignment.section(u" := "_s, 0, 0),
                                                       assignment.section(u" := "_s, 1).toHtmlEscaped());
    return xml;
}

bool isOneTerm(QStringView pattern)
{
    int depth = 0;
    return std::ranges::none_of(pattern, [&](QChar character) {
        depth += character == u'(' ? 1 : (character == u')' ? -1 : 0);
        return depth == 0 && character == u' ';
    });
}

/// Drops what says no more than its absence would, and spells constant names and origins the short way.
void tidy(Node &node)
{
    const QString &named = node.attribute(u"named").value;
    static const QRegularExpression plainName(uR"(^'\w+( \w+)*'\z)"_s);
    const bool namesItself = node.tag == Tag::CallFunction && plainName.match(named).hasMatch();
    static const QRegularExpression origin(uR"(^anchor([XY])\('([^']+)', 0\)\z)"_s);
    for (Attribute &attribute : node.attributes) {
        if (const QRegularExpressionMatch match = origin.match(attribute.value.value); match.hasMatch())
            attribute.value.value = match.captured(2) + u'.' + match.captured(1).toLower();
    }
    std::ranges::for_each(node.children, tidy);
    if (namesItself)
        node.text.value = named.sliced(1).chopped(1);
    std::erase_if(node.attributes, [&](const Attribute &attribute) {
        const QString &value = attribute.value.value;
        return (namesItself && attribute.name == u"named")
               || (node.tag == Tag::StartSound
                   && (attribute.name == u"channel" ? value == u"''"
                                                    : attribute.name == u"volume" && value == u"1"));
    });
}

} // namespace

EntryTranslator::EntryTranslator(Conversion &conversion)
    : m_conversion(conversion)
    , m_project(conversion.project)
    , m_catalogue(conversion.catalogue)
    , m_presence(conversion.project)
{
    // A game with such a Touch and a Mouse has events for each, and a click must not run both.
    const auto isForFingers = [](const ObjectType &type) {
        return type.plugin == u"Touch" && type.properties.number(0) == 0;
    };
    m_mouseIsNoTouch = std::ranges::any_of(m_project.types, isForFingers)
                       && std::ranges::count(m_project.types, u"Mouse"_s, &ObjectType::plugin) > 0;
}

EntryTranslator::Translated EntryTranslator::translate(const Entry &entry, Role role)
{
    Use use{entry.name,
            entry.type,
            entry.behaviour,
            {},
            entry.type < 0 ? QString() : m_catalogue.kind(entry.type).id};
    for (const Parameter &parameter : entry.parameters)
        addOperand(use, parameter);
    Nodes nodes;
    try {
        const Translation *row = rowFor(use, role);
        if (!row)
            throw Unfit{};
        if (m_marks.isEmpty())
            nodes = elements(use, role, QString::fromLatin1(row->pattern));
        if (m_mouseIsNoTouch && role == Role::Condition && entry.name.startsWith(u"Touch.")) {
            nodes = {textElement(Tag::Require, u"0"_s)};
            nodes.front().commentsBefore += entry.name + u" is for fingers only in this game"_s;
        }
        if (entry.inverted && !nodes.empty()) {
            if (nodes.size() > 1 || !specOf(nodes.front().tag).attribute(u"not"))
                throw Unfit{};
            setAttribute(nodes.front(), u"not", u"1"_s);
        }
    } catch (const Unfit &) {
        lack(entry.name);
        nodes.clear();
    }
    return {std::move(nodes), std::exchange(m_marks, {})};
}

Nodes EntryTranslator::elements(const Use &use, Role role, const QString &pattern)
{
    QString xml = pattern;
    if (!pattern.startsWith(u'<') && role == Role::Action)
        xml = assignments(pattern);
    else if (!pattern.startsWith(u'<'))
        xml = (use.subject.isEmpty() ? u"<require>%1</require>"_s : uR"(<pick prototype="{T}">%1</pick>)"_s)
                  .arg(pattern.toHtmlEscaped());
    Nodes nodes = expand(xml, fillerFor(use));
    noteNeeds(use, pattern);
    // Its pattern first makes sure of something to move to, which most often goes without saying.
    if (use.name.endsWith(u".SetPosToObject")
        && m_presence.isAlwaysBeside(use.operands.front().parameter->index, use.type))
        nodes = Nodes(nodes.front().child(Tag::Do)->children);
    for (Node &node : nodes) {
        tidy(node);
        if (node.tag != Tag::CallFunction)
            continue;
        for (const Operand &argument : use.operands | std::views::drop(1))
            node.children.push_back(textElement(Tag::Argument, argument.formula.text));
    }
    return nodes;
}

/// Null also if the entry is not one of the object or behaviour that it is used on.
const Translation *EntryTranslator::rowFor(const Use &use, Role role) const
{
    const QString owner = use.name.section(u'.', 0, 0);
    const ObjectType *type = use.type < 0 ? nullptr : &m_project.types[use.type];
    const auto isOwner = [&](const Behaviour &behaviour) {
        return behaviour.name == use.behaviour && behaviour.kind == owner;
    };
    const bool ofBehaviour = type && !use.behaviour.isEmpty();
    if (ofBehaviour ? std::ranges::none_of(type->behaviours, isOwner)
                    : owner != (type ? type->plugin : u"System"_s))
        return nullptr;
    return translationOf(role, use.name, type && type->isInWorld && !ofBehaviour);
}

void EntryTranslator::addOperand(Use &use, const Parameter &parameter)
{
    for (const Parameter &more : parameter.rest)
        addOperand(use, more);
    if (parameter.kind == Parameter::Kind::Variadic)
        return;
    Operand operand{&parameter, parameter.term ? &*parameter.term : nullptr,
                    parameter.term ? formula(*parameter.term) : Formula::ofNumber(parameter.index)};
    if (parameter.kind == Parameter::Kind::Text && operand.formula.type == Type::Number)
        operand.formula = Formula::ofText({});
    use.operands.push_back(std::move(operand));
}

/// What cannot be written leaves a mark, and gives a stand-in so that all else is looked at too.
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
    } catch (const Unfit &) {
        lack(term.kind == InstanceVariable ? m_project.types[term.type].plugin + u".InstanceVariable"_s
                                           : term.text);
        return Formula::ofNumber(0);
    }
    if (result.depth + 2 * patternDepth < limits::expressionDepth && result.text.size() < longestFormula)
        return result;
    lack(u"System.HugeExpression"_s);
    return Formula::ofNumber(0);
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
    const QString pattern = row ? QString::fromLatin1(row->pattern) : QString();
    static const QRegularExpression needsThePick(
        uR"('\{T\}'|\{T\}\.(left|top|right|bottom|frame[A-Z]|pace|index))"_s);
    if (!row || (!term.instance.empty() && pattern.contains(needsThePick)))
        throw Unfit{};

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
    QString id = term.type < 0 ? QString() : m_catalogue.kind(term.type).id;
    if (term.instance.empty())
        return id;
    const QString position = formula(term.instance.front()).asNumber().text;
    return id.isEmpty() ? id : u"instance('%1', %2)"_s.arg(id, position);
}

Formula EntryTranslator::variable(const QString &name) const
{
    static const QRegularExpression plainWord(uR"(^(?!(?i:and|or|not)\z)[\p{L}_][\p{L}\p{N}_]*\z)"_s);
    const Event *found = findVariable(name);
    if (!found)
        throw Unfit{};
    const bool isPlain = plainWord.match(found->name).hasMatch();
    return {isPlain ? found->name : u"variable(%1)"_s.arg(Formula::ofText(found->name).text),
            found->initial.type()};
}

Formula EntryTranslator::instanceVariable(int type, int index, const QString &subject) const
{
    if (subject.isEmpty() || index >= std::ssize(m_catalogue.kind(type).variables))
        throw Unfit{};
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

void EntryTranslator::noteNeeds(const Use &use, QStringView pattern)
{
    static const QRegularExpression keeperState(uR"(\bgame\.(\w+))"_s);
    for (const QRegularExpressionMatch &match : keeperState.globalMatch(pattern.toString()))
        m_conversion.keeperStates.insert(match.captured(1));
    if (pattern.contains(u"{T}.uid"))
        m_conversion.typesWithUid.insert(use.type);
}

void EntryTranslator::lack(const QString &name)
{
    m_marks += m_conversion.lacks(name);
}

} // namespace latchkey::construct2
