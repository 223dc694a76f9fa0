#include "construct2/events/entrytranslator.h"

#include <QRegularExpression>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

QString assignments(const QString &pattern)
{
    QString xml;
    for (const QString &assignment : pattern.split(u';', Qt::SkipEmptyParts))
        xml += uR"(<set variable="%1">%2</set>)"_s.arg(assignment.section(u" := "_s, 0, 0),
                                                       assignment.section(u" := "_s, 1));
    return xml;
}

bool isRandom(const Term &term)
{
    return (term.kind == Term::Kind::System
            && (term.text == u"System.random" || term.text == u"System.choose"))
           || std::ranges::any_of(term.operands, isRandom) || std::ranges::any_of(term.instance, isRandom);
}

/// Drops attributes that have their default values, and uses the short forms for constant function names and
/// for a thing's origin.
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
    // If Touch ignores the mouse and the game also has a Mouse object, the game has events for both. A click
    // must not run both sets.
    const auto isForFingers = [](const ObjectType &type) {
        return type.plugin == u"Touch" && type.properties.number(0) == 0;
    };
    m_mouseIsNoTouch = std::ranges::any_of(m_project.types, isForFingers)
                       && std::ranges::count(m_project.types, u"Mouse"_s, &ObjectType::plugin) > 0;
}

EntryTranslator::Translated EntryTranslator::translate(const Entry &entry, Role role)
{
    if (m_conversion.typography.hasAbsorbed(entry))
        return {.marks = {entry.name + u" has become part of the object's lettering"_s}};
    Use use{entry.name, entry.type, entry.behaviour, {}, idOf(entry.type)};
    for (const Parameter &parameter : entry.parameters)
        addOperand(use, parameter);
    const Translation *row = rowFor(use, role);
    if (row && *row->pattern == '\0' && m_marks.isEmpty())
        return {.marks = {entry.name + u" only tunes a browser"_s}};
    try {
        if (!row)
            throw Untranslatable{};
        if (m_marks.isEmpty()) {
            const QString pattern = QString::fromUtf8(row->pattern);
            return {role == Role::Action ? action(use, pattern) : condition(use, pattern, entry.inverted)};
        }
    } catch (const Untranslatable &) {
        lack(entry.name);
    }
    m_marks += u"it was: %1%2"_s.arg(entry.inverted ? u"not "_s : QString(), described(use));
    return {.marks = std::exchange(m_marks, {})};
}

Nodes EntryTranslator::condition(const Use &use, const QString &pattern, bool inverted)
{
    if (m_mouseIsNoTouch && use.name.startsWith(u"Touch.")) {
        Node never = textElement(Tag::Require, inverted ? u"1"_s : u"0"_s);
        never.commentsBefore += use.name + u" is for fingers only in this game"_s;
        return {never};
    }
    if (!repeatedRandomOperands(use, pattern).empty())
        throw Untranslatable{};
    const bool picks = use.type >= 0 && m_project.types[use.type].isInWorld;
    const QString test = picks ? uR"(<pick prototype="{object}">%1</pick>)"_s : u"<require>%1</require>"_s;
    Nodes nodes = elements(use, pattern.startsWith(u'<') ? pattern : test.arg(pattern));
    if (use.name == u"Arr.ArrForEach")
        std::erase_if(nodes, [](const Node &axis) { return axis.attribute(u"to").value == u"0"; });
    if (inverted) {
        if (nodes.size() > 1 || !specOf(nodes.front().tag).attribute(u"not"))
            throw Untranslatable{};
        setAttribute(nodes.front(), u"not", u"1"_s);
    }
    return nodes;
}

// Construct evaluates each parameter once, before the action changes anything. If the pattern would evaluate
// one twice or too late, its value is first stored in a state of the instance.
Nodes EntryTranslator::action(Use use, const QString &pattern)
{
    const QString xml = pattern.startsWith(u'<') ? pattern : assignments(pattern);
    std::set<int> early = repeatedRandomOperands(use, pattern);
    early.merge(changedBeforeRead(use, elements(use, xml)));
    Nodes nodes;
    for (const int position : early) {
        Formula &formula = use.operands[position].formula;
        const Type type = formula.type == Type::Text ? Type::Text : Type::Number;
        const QString state =
            (type == Type::Text ? u"givenText"_s : u"given"_s) + QString::number(position + 1);
        append(nodes, elements(use, assignments(u"{object}.%1 := {%2}"_s.arg(state).arg(position))));
        formula = {use.subject + u'.' + state, type};
        m_conversion.states[use.type].insert(state);
    }
    append(nodes, elements(use, xml));

    // The pattern checks that there is an instance to move to. Drop the check if there always is one.
    if (use.name.endsWith(u".SetPosToObject")
        && m_presence.isAlwaysBeside(use.operands.front().parameter->index, use.type)) {
        const Nodes moves = nodes.back().child(Tag::Do)->children;
        nodes.pop_back();
        append(nodes, moves);
    }
    if (use.name == u"Function.CallFunction") {
        for (const Operand &argument : use.operands | std::views::drop(1))
            nodes.back().children.push_back(textElement(Tag::Argument, argument.formula.text));
    }
    return nodes;
}

Nodes EntryTranslator::elements(const Use &use, const QString &pattern)
{
    Nodes nodes = expand(pattern, fillerFor(use));
    noteNeeds(use, pattern);
    std::ranges::for_each(nodes, tidy);
    return nodes;
}

/// The positions of the operands that use random numbers and occur more than once in \a pattern.
std::set<int> EntryTranslator::repeatedRandomOperands(const Use &use, const QString &pattern)
{
    std::set<int> positions;
    for (int position = 0; const Operand &operand : use.operands) {
        if (operand.term && isRandom(*operand.term) && pattern.count(u'{' + QString::number(position)) > 1)
            positions.insert(position);
        ++position;
    }
    return positions;
}

/// The positions of the operands that read what an earlier one of \a actions has set.
std::set<int> EntryTranslator::changedBeforeRead(const Use &use, const Nodes &actions)
{
    std::set<int> positions;
    QStringList changed;
    for (const Node &action : actions) {
        for (int position = 0; const Operand &operand : use.operands) {
            const QString &text = operand.formula.text;
            const auto isRead = [&](const QString &state) { return text.contains(state); };
            if (!operand.formula.literal && action.text.value.contains(text)
                && std::ranges::any_of(changed, isRead))
                positions.insert(position);
            ++position;
        }
        if (action.tag == Tag::Set)
            changed += action.attribute(u"variable").value;
    }
    return positions;
}

/// Describes an entry that could not be translated, for the author who has to rewrite it.
QString EntryTranslator::described(const Use &use) const
{
    QStringList operands;
    for (const Operand &operand : use.operands) {
        const Parameter *given = operand.term ? nullptr : operand.parameter;
        QString text = given && !given->name.isEmpty() ? given->name : operand.formula.text;
        if (given && given->kind == Parameter::Kind::Comparison)
            text = comparisonText(given->index);
        else if (given && given->kind == Parameter::Kind::Object)
            text = idOf(given->index).isEmpty() ? m_project.types[given->index].plugin : idOf(given->index);
        operands += text;
    }
    return u"%1%2(%3)"_s.arg(use.subject.isEmpty() ? QString() : use.subject + u':', use.name,
                             operands.join(u", "));
}

/// The translation of \a use. Null if there is none, or if the entry does not belong to the object or
/// behaviour that it is used on.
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
    const bool hasCommonEntries = type && (type->isInWorld || use.name.contains(u"InstanceVar"));
    return translationOf(role, use.name, hasCommonEntries && !ofBehaviour);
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

/// The id of the type's prototype or collection. Empty if it has neither.
QString EntryTranslator::idOf(int type) const
{
    return type < 0 ? QString() : m_catalogue.kind(type).id + m_catalogue.kind(type).collection;
}

void EntryTranslator::noteNeeds(const Use &use, QStringView pattern)
{
    m_conversion.noteGameStates(pattern);
    if (pattern.contains(u"{object}.uid"))
        m_conversion.states[use.type].insert(u"uid"_s);
    m_conversion.usedTypes.insert(use.type);
}

void EntryTranslator::lack(const QString &name)
{
    m_marks += m_conversion.lacks(name);
}

} // namespace latchkey::construct2
