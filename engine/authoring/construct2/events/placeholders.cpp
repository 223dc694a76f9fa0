#include "construct2/events/entrytranslator.h"

#include "construct2/objects/gamecharacter.h"
#include "construct2/objects/keyboard.h"

#include <QRegularExpression>

#include <cmath>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

std::optional<QColor> colourOf(const Term *term)
{
    if (!term || term->text != u"System.rgb" || term->operands.size() != 3
        || !std::ranges::all_of(term->operands, &Term::isNumber))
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
            throw Untranslatable{};
        QStringList all;
        for (const Operand &operand : use.operands)
            all += (form == u"number" ? operand.formula.asNumber() : operand.formula).text;
        return all.join(u", ");
    }
    if (!placeholder.front().isDigit())
        return ofProject(use, placeholder);

    const auto operandAt = [&](int position) -> const Operand & {
        if (position >= std::ssize(use.operands))
            throw Untranslatable{};
        return use.operands[position];
    };
    const int position = placeholder.front().digitValue();
    const Operand &operand = operandAt(position);
    if (isChoice) {
        const QStringView choice =
            placeholder.sliced(2).split(u'|').value(operand.term ? -1 : operand.parameter->index, u"!");
        if (choice == u"!")
            throw Untranslatable{};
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
        if (const std::optional<double> decibels = operand.term ? operand.term->constant() : std::nullopt)
            return numberText(std::pow(10, std::min(*decibels, 0.0) / 20), 3);
        return u"10 ^ (%1 / 20)"_s.arg(operand.formula.asNumber().at(Formula::Level::Product));
    }
    if (form == u"fraction") {
        if (const std::optional<double> percent = operand.term ? operand.term->constant() : std::nullopt)
            return numberText(std::clamp(*percent / 100, 0.0, 1.0));
        return u"clamp(%1 / 100, 0, 1)"_s.arg(operand.formula.asNumber().at(Formula::Level::Product));
    }
    if (form == u"seconds") {
        // The length matters only if events can query the sound, which needs a tag, and if it does not loop.
        const bool matters = operand.parameter && operandAt(3).formula.literal != QString()
                             && operandAt(1).formula.text == u"0";
        const double seconds = matters ? m_conversion.assets.secondsOf(soundFile(*operand.parameter)) : 0;
        return seconds > 0 ? numberText(seconds, 3) : QString();
    }
    if (form == u"creatable") {
        if (operand.term || operand.parameter->kind != Parameter::Kind::Object
            || !m_catalogue.kind(operand.parameter->index).model)
            throw Untranslatable{};
        return ofParameter(use, *operand.parameter);
    }
    if (form == u"uid") {
        if (operand.term || operand.parameter->kind != Parameter::Kind::Object)
            throw Untranslatable{};
        m_conversion.states[operand.parameter->index].insert(u"uid"_s);
        return ofParameter(use, *operand.parameter) + u".uid"_s;
    }
    if (form == u"key" || form == u"heldKey")
        return ofKey(operand, form == u"heldKey");
    return form == u"file" ? ofFile(operand) : ofLiteral(use, operand, form);
}

QString EntryTranslator::ofProject(const Use &use, QStringView name)
{
    if (const QString measure = measureOf(m_conversion, name); !measure.isEmpty())
        return measure;
    if (name == u"firstLayout") {
        const QString &first = m_project.firstLayout;
        return Formula::ofText(first.isEmpty() ? m_project.layouts.front().name : first).text;
    }
    if (name == u"soundFolder")
        return m_conversion.assets.allSounds(m_project.soundFolder);
    if (use.subject.isEmpty())
        throw Untranslatable{};
    if (name == u"glyphHeight") {
        const Instance *model = m_catalogue.kind(use.type).model;
        return numberText(model ? model->properties.number(1) : 0);
    }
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
        throw Untranslatable{};
    return written;
}

/// Fills in the forms whose operand must be a constant, because it is needed at import time.
QString EntryTranslator::ofLiteral(const Use &use, const Operand &operand, QStringView form)
{
    if (const std::optional<QColor> colour = form == u"colour" ? colourOf(operand.term) : std::nullopt)
        return colour->name();
    if (!operand.formula.literal || form == u"colour")
        throw Untranslatable{};
    const QString &text = *operand.formula.literal;
    if (form == u"timer") {
        const QString stem = stateStem(use.behaviour) + wordOf(text.toLower(), true);
        m_conversion.timers[use.type].insert(stem);
        return ofProject(use, u"object") + u'.' + stem;
    }
    const QString written = form == u"group" ? m_catalogue.group(text) : text.simplified();
    if (written.isEmpty() && use.name != u"System.For")
        throw Untranslatable{};
    return written;
}

QString EntryTranslator::ofKey(const Operand &operand, bool isHeld)
{
    const double code = operand.term ? operand.term->constant().value_or(0) : operand.parameter->index;
    const QString name = code > 0 && code < keyCodes ? keyNameOf(static_cast<int>(code)) : QString();
    if (name.isEmpty())
        throw Untranslatable{};
    (isHeld ? m_conversion.heldKeys : m_conversion.keys).insert(static_cast<int>(code));
    return name;
}

// If the file's name is computed, every file of the export with the same extension is imported.
QString EntryTranslator::ofFile(const Operand &operand)
{
    static const QRegularExpression ending(uR"(\.(json|txt|csv|tsv|xml)['"]\z)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    if (operand.term && namesHost(*operand.term))
        throw Untranslatable{};
    if (!operand.term || operand.formula.literal) {
        const QString name = operand.term ? operand.formula.literal.value_or(QString()).section(u'?', 0, 0)
                                          : operand.parameter->name;
        m_conversion.assets.addText(name);
        return Formula::ofText(name.toLower()).text;
    }
    const QRegularExpressionMatch match = ending.match(operand.formula.text);
    if (!match.hasMatch())
        throw Untranslatable{};
    m_conversion.assets.addTexts(u'.' + match.captured(1));
    return u"lowercase(%1)"_s.arg(operand.formula.text);
}

bool EntryTranslator::namesHost(const Term &term) const
{
    const Event *variable = term.kind == Term::Kind::Variable ? findVariable(term.text) : nullptr;
    return isRemote(variable ? QString::fromStdString(variable->initial.toText()) : term.text)
           || std::ranges::any_of(term.operands, std::bind_front(&EntryTranslator::namesHost, this));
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
        throw Untranslatable{};
    return operand.parameter->kind == Parameter::Kind::Variable
               ? variable(operand.parameter->name)
               : instanceVariable(use.type, operand.parameter->index, use.subject);
}

QString EntryTranslator::soundFile(const Parameter &parameter) const
{
    return m_project.soundFolder + parameter.name + u".ogg"_s;
}

} // namespace latchkey::construct2
