#include "export/computednames.h"

#include "media/files/names.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <map>
#include <set>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

/// Texts in which two noncharacters are wildcards.
using Patterns = std::set<QString>;
constexpr QChar anyText(0xFDD0);
constexpr QChar anyNumber(0xFDD1);

/// Past these, the analysis gives up precision, so that its cost stays bounded.
constexpr std::size_t mostPatterns = 1000;
constexpr qsizetype longestPattern = 1024;
constexpr int deepestValue = 400;

/// One pattern that covers all of \a patterns: what they begin with, anything, and what they end with.
Patterns widened(const Patterns &patterns)
{
    QString front = *patterns.begin();
    QString back = front;
    for (const QString &pattern : patterns)
        front.truncate(std::ranges::mismatch(std::as_const(front), pattern).in1 - front.cbegin());
    for (const QString &pattern : patterns) {
        const QString rest = pattern.sliced(front.size());
        back = back.right(std::mismatch(back.crbegin(), back.crend(), rest.crbegin(), rest.crend()).first
                          - back.crbegin());
    }
    return {front + anyText + back};
}

Patterns joined(Patterns fronts, Patterns backs)
{
    while (fronts.size() * backs.size() > mostPatterns) {
        Patterns &larger = fronts.size() > backs.size() ? fronts : backs;
        larger = widened(larger);
    }
    Patterns all;
    for (const QString &front : fronts) {
        for (const QString &back : backs)
            all.insert(front.size() + back.size() > longestPattern ? QString(anyText) : front + back);
    }
    return all;
}

/// The operands of which \a expression gives one, if it only chooses.
std::span<const Expression> branchesOf(const Expression &expression)
{
    if (expression.op != Operator::Conditional && expression.op != Operator::Choose)
        return {};
    return std::span(expression.operands).subspan(expression.op == Operator::Conditional ? 1 : 0);
}

/// Abstract interpretation of expressions, which disregards the order of actions: a variable or a state may
/// hold whatever any action gives it.
class TextAnalysis
{
public:
    explicit TextAnalysis(const Story &story);

    Patterns textsOf(const Expression &expression);

private:
    /// A variable, or one state of all things.
    struct Store
    {
        Patterns initial;
        std::vector<const Expression *> assigned;
        std::optional<Patterns> result;
    };

    Patterns textsOf(Store &store);
    Patterns textsOf(const TextTable &table);
    Patterns compute(const Expression &expression);

    const Story &m_story;
    std::map<VariableId, Store> m_variables;
    std::map<PropertyId, Store> m_properties;
    int m_depth = 0;
};

TextAnalysis::TextAnalysis(const Story &story)
    : m_story(story)
{
    const auto addStates = [this](const Thing &thing) {
        for (const auto &[property, value] : thing.properties) {
            if (value.isText())
                m_properties[property].initial.insert(QString::fromStdString(value.toText()));
        }
    };
    for (const Thing &thing : story.things)
        addStates(thing);
    for (const Prototype &prototype : story.prototypes)
        addStates(prototype.model);
    for (const VariableId id : story.variables.ids())
        m_variables[id].initial = {QString::fromStdString(story.variables[id].initial.toText())};
    for (const Body &body : story.bodies) {
        for (const Action &action : body.actions) {
            if (const auto *variable = std::get_if<action::SetVariable>(&action.effect))
                m_variables[variable->variable].assigned.push_back(&variable->value);
            else if (const auto *state = std::get_if<action::SetProperty>(&action.effect))
                m_properties[state->property].assigned.push_back(&state->value);
        }
    }
    for (const Menu &menu : story.menus) {
        if (const Expression *typed =
                menu.question && menu.question->store ? &*menu.question->store : nullptr)
            (typed->variable ? m_variables[typed->variable] : m_properties[typed->property])
                .initial.insert(anyText);
    }
}

Patterns TextAnalysis::textsOf(const Expression &expression)
{
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    const Patterns patterns = m_depth > deepestValue ? Patterns{anyText} : compute(expression);
    return patterns.size() > mostPatterns ? widened(patterns) : patterns;
}

Patterns TextAnalysis::compute(const Expression &expression)
{
    if (expression.op == Operator::Constant)
        return {QString::fromStdString(expression.constant.toText())};
    Patterns all;
    for (const Expression &branch : branchesOf(expression))
        all.merge(textsOf(branch));
    if (!all.empty())
        return all;
    if (expression.type == Type::Number)
        return {anyNumber};

    const std::vector<Expression> &operands = expression.operands;
    switch (expression.op) {
    case Operator::Variable:
        return expression.type == Type::Collection ? Patterns{anyText}
                                                   : textsOf(m_variables[expression.variable]);
    case Operator::Property:
        // The game itself changes a thing's other texts, and the type of a state can differ among things.
        if (expression.property == Property::picture || expression.property == Property::icon
            || (expression.property >= Property::firstCustom && expression.type == Type::Text))
            return textsOf(m_properties[expression.property]);
        return {anyText};
    case Operator::Lookup:
        return textsOf(m_story.textTables[expression.table]);
    case Operator::Hero:
        for (const ThingId walker : m_story.walkers)
            all.insert(QString::fromStdString(m_story.things[walker].id));
        return all;
    case Operator::Home:
    case Operator::Location:
        for (const Location &location : m_story.locations)
            all.insert(QString::fromStdString(location.id));
        return all;
    case Operator::And:
        return joined(textsOf(operands[0]), textsOf(operands[1]));
    case Operator::Str:
    case Operator::Lower: // A file is found in any letter case.
    case Operator::Upper:
        return textsOf(operands[0]);
    case Operator::Pad:
        return {anyNumber};
    default:
        return {anyText};
    }
}

Patterns TextAnalysis::textsOf(Store &store)
{
    if (!store.result) {
        store.result = {anyText}; // The result for a value that depends on itself.
        Patterns all = store.initial;
        for (const Expression *value : store.assigned)
            all.merge(textsOf(*value));
        if (!all.empty())
            store.result = all.size() > mostPatterns ? widened(all) : all;
    }
    return *store.result;
}

Patterns TextAnalysis::textsOf(const TextTable &table)
{
    Patterns all{QString()};
    for (const auto &[key, row] : table.rows) {
        std::string text = row.literal;
        for (const Text::Insertion &insertion : std::views::reverse(row.insertions))
            text.insert(insertion.offset, QString(anyText).toStdString());
        all.insert(QString::fromStdString(text));
    }
    return all;
}

void collectConstants(const Expression &expression, QStringList &texts)
{
    if (expression.op == Operator::Constant)
        texts += QString::fromStdString(expression.constant.toText());
    for (const Expression &branch : branchesOf(expression))
        collectConstants(branch, texts);
}

QRegularExpression regularExpressionOf(const QString &pattern)
{
    QString source;
    for (const QChar character : foldedName(cleanName(pattern).value_or(pattern))) {
        if (character == anyText)
            source += u".*"_s;
        else if (character == anyNumber)
            source += uR"(-?\d+(?:\.\d+)?)"_s;
        else
            source += character.isSurrogate() ? QString(character) : QRegularExpression::escape(character);
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(source));
}

} // namespace

std::vector<ComputedName> computedNames(const Story &story)
{
    TextAnalysis analysis(story);
    std::vector<ComputedName> names;
    const auto add = [&](ValueKind kind, const Expression &expression, Place place) {
        ComputedName &name = names.emplace_back(ComputedName{kind, place});
        collectConstants(expression, name.spelledOut);
        name.spelledOut.removeAll(QString());
        for (const QString &pattern : analysis.textsOf(expression)) {
            if (pattern.contains(anyText) || pattern.contains(anyNumber))
                name.patterns += regularExpressionOf(pattern);
            else if (!pattern.isEmpty() && !name.spelledOut.contains(pattern))
                name.derived += pattern;
        }
    };
    for (const Body &body : story.bodies) {
        for (const Action &action : body.actions) {
            const auto *set = std::get_if<action::SetProperty>(&action.effect);
            if (set && (set->property == Property::picture || set->property == Property::icon))
                add(ValueKind::Picture, set->value, action.place);
            else if (const auto *sound = std::get_if<action::StartSound>(&action.effect))
                add(ValueKind::Sound, sound->file, action.place);
        }
    }
    return names;
}

} // namespace latchkey
