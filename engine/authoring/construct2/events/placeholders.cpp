#include "construct2/events/entrytranslator.h"

#include "construct2/objects/collections.h"

#include <cmath>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

bool isNumber(const Term &term)
{
    return term.kind == Term::Kind::Integer || term.kind == Term::Kind::Float;
}

std::optional<double> constantOf(const Term *term)
{
    if (term && term->kind == Term::Kind::Negate && isNumber(term->operands.front()))
        return -term->operands.front().number;
    return term && isNumber(*term) ? std::optional(term->number) : std::nullopt;
}

std::optional<QColor> colourOf(const Term *term)
{
    if (!term || term->text != u"System.rgb" || term->operands.size() != 3
        || !std::ranges::all_of(term->operands, isNumber))
        return std::nullopt;
    const auto channel = [&](int at) {
        return static_cast<int>(std::clamp(term->operands[at].number, 0.0, 255.0));
    };
    return QColor(channel(0), channel(1), channel(2));
}

} // namespace

Filler EntryTranslator::fillerFor(const Use &use)
{
    return std::bind_front(&EntryTranslator::fill, this, std::cref(use));
}

QString EntryTranslator::fill(const Use &use, QStringView placeholder, bool isOperand)
{
    const auto spelled = [&](const Formula &formula) {
        return isOperand ? formula.at(Formula::Level::Atom) : formula.text;
    };
    const bool isChoice = placeholder.size() > 1 && placeholder[1] == u':';
    const qsizetype dot = placeholder.indexOf(u'.');
    const QStringView form = dot < 0 || isChoice ? QStringView() : placeholder.sliced(dot + 1);
    if (placeholder == u"all.name")
        return use.operands.empty()
                   ? QString()
                   : u"(%1)"_s.arg(Formula::ofText(ofLiteral(use, use.operands.front(), u"literal")).text);
    if (placeholder.startsWith(u"all")) {
        if (use.operands.empty())
            throw Unfit{};
        QStringList all;
        for (const Operand &operand : use.operands)
            all += (form == u"number" ? operand.formula.asNumber() : operand.formula).text;
        return all.join(u", ");
    }
    if (!placeholder.front().isDigit())
        return ofProject(use, placeholder);

    const auto operandAt = [&](int position) -> const Operand & {
        if (position >= std::ssize(use.operands))
            throw Unfit{};
        return use.operands[position];
    };
    const int position = placeholder.front().digitValue();
    const Operand &operand = operandAt(position);
    if (isChoice) {
        const QStringView choice =
            placeholder.sliced(2).split(u'|').value(operand.term ? -1 : operand.parameter->index, u"!");
        if (choice == u"!")
            throw Unfit{};
        return fillIn(choice, fillerFor(use));
    }
    if (form.isEmpty())
        return operand.term ? spelled(operand.formula) : ofParameter(use, *operand.parameter);
    if (form == u"number")
        return spelled(operand.formula.asNumber());
    if (form == u"prose")
        return operand.formula.prose();
    if (form == u"variable")
        return variableOf(use, operand).text;
    if (form == u"assigned" || form == u"added" || form == u"subtracted")
        return assigned(use, operand, operandAt(position + 1), form).text;
    if (form == u"volume") {
        if (const std::optional<double> decibels = constantOf(operand.term))
            return numberText(std::pow(10, std::min(*decibels, 0.0) / 20), 3);
        return u"10 ^ (%1 / 20)"_s.arg(operand.formula.asNumber().at(Formula::Level::Product));
    }
    if (form == u"fraction") {
        if (const std::optional<double> percent = constantOf(operand.term))
            return numberText(std::clamp(*percent / 100, 0.0, 1.0));
        return u"clamp(%1 / 100, 0, 1)"_s.arg(operand.formula.asNumber().at(Formula::Level::Product));
    }
    if (form == u"seconds") {
        // Only a sound with a tag can be asked about, and a loop never ends.
        const bool matters = operand.parameter && operandAt(3).formula.literal != QString()
                             && operandAt(1).formula.text == u"0";
        const double seconds = matters ? m_conversion.assets.secondsOf(soundFile(*operand.parameter)) : 0;
        return seconds > 0 ? numberText(seconds, 3) : QString();
    }
    if (form == u"creatable") {
        if (operand.term || operand.parameter->kind != Parameter::Kind::Object
            || !m_catalogue.kind(operand.parameter->index).model)
            throw Unfit{};
        return ofParameter(use, *operand.parameter);
    }
    const bool isJson = form == u"cells" || form == u"width" || form == u"height" || form == u"depth";
    return isJson ? ofJson(use, operand, form) : ofLiteral(use, operand, form);
}

QString EntryTranslator::ofProject(const Use &use, QStringView name)
{
    if (name == u"layoutWidth" || name == u"layoutHeight")
        return layoutSide(m_project, name == u"layoutWidth");
    if (name == u"windowWidth")
        return QString::number(m_project.window.width());
    if (name == u"windowHeight")
        return QString::number(m_project.window.height());
    if (name == u"firstLayout") {
        const QString &first = m_project.firstLayout;
        return Formula::ofText(first.isEmpty() ? m_project.layouts.front().name : first).text;
    }
    if (name == u"soundFolder")
        return m_conversion.assets.allSounds(m_project.soundFolder);
    if (use.subject.isEmpty())
        throw Unfit{};
    return name == u"behaviour" ? use.subject + u'.' + stateStem(use.behaviour) : use.subject;
}

QString EntryTranslator::ofParameter(const Use &use, const Parameter &parameter)
{
    using enum Parameter::Kind;
    QString written;
    switch (parameter.kind) {
    case Audio:
        return m_conversion.assets.sound(soundFile(parameter));
    case Object:
        written = m_catalogue.kind(parameter.index).id;
        break;
    case Layout:
        written = m_catalogue.location(parameter.name);
        break;
    case Comparison:
        written = comparisonText(parameter.index);
        break;
    case InstanceVariable:
        return instanceVariable(use.type, parameter.index, use.subject).text;
    case Variable:
        if (const Event *found = findVariable(parameter.name); found && !found->isConstant)
            written = found->name;
        break;
    default:
        return QString::number(parameter.index);
    }
    if (written.isEmpty())
        throw Unfit{};
    return written;
}

/// Fills in the forms whose operand must be a constant, because it is needed at import time.
QString EntryTranslator::ofLiteral(const Use &use, const Operand &operand, QStringView form)
{
    if (const std::optional<QColor> colour = form == u"colour" ? colourOf(operand.term) : std::nullopt)
        return colour->name();
    if (!operand.formula.literal || form == u"colour")
        throw Unfit{};
    const QString &text = *operand.formula.literal;
    if (form == u"timer") {
        const QString stem = stateStem(use.behaviour) + wordOf(text.toLower(), true);
        m_conversion.timers[use.type].insert(stem);
        return ofProject(use, u"object") + u'.' + stem;
    }
    const QString written = form == u"group" ? m_catalogue.group(text) : text.simplified();
    if (written.isEmpty() && use.name != u"System.For")
        throw Unfit{};
    return written;
}

QString EntryTranslator::ofJson(const Use &use, const Operand &operand, QStringView form) const
{
    const std::optional<CollectionContent> content =
        readCollection(m_project.types[use.type].plugin, operand.formula.literal.value_or(QString()));
    if (!content)
        throw Unfit{};
    if (form == u"cells")
        return Formula::ofText(content->cells).text;
    return QString::number(content->size.at(form == u"width" ? 0 : (form == u"height" ? 1 : 2)));
}

/// Adding to a text appends, and subtracting from one does nothing.
Formula EntryTranslator::assigned(const Use &use, const Operand &target, const Operand &value,
                                  QStringView form) const
{
    const Formula old = variableOf(use, target);
    const bool isText = old.type == Type::Text;
    Formula given = isText ? value.formula : value.formula.asNumber();
    if (form == u"assigned")
        return given;
    return Formula::ofOperator(form == u"subtracted" ? Term::Kind::Subtract
                                                     : (isText ? Term::Kind::And : Term::Kind::Add),
                               {old, given});
}

Formula EntryTranslator::variableOf(const Use &use, const Operand &operand) const
{
    if (operand.term)
        throw Unfit{};
    return operand.parameter->kind == Parameter::Kind::Variable
               ? variable(operand.parameter->name)
               : instanceVariable(use.type, operand.parameter->index, use.subject);
}

QString EntryTranslator::soundFile(const Parameter &parameter) const
{
    return m_project.soundFolder + parameter.name + u".ogg"_s;
}

} // namespace latchkey::construct2
