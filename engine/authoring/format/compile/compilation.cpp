#include "format/compile/compilation.h"

#include "format/compile/expressionparser.h"
#include "format/tr.h"
#include "format/tree/shape.h"
#include "media/files/fontfile.h"

#include <algorithm>

namespace latchkey {

using format::Tr;

namespace {

bool readsTheClock(const Expression &expression)
{
    return expression.op == Operator::Time || std::ranges::any_of(expression.operands, readsTheClock);
}

bool readsThePointer(const Expression &expression)
{
    return expression.op == Operator::PointerX || expression.op == Operator::PointerY
           || std::ranges::any_of(expression.operands, readsThePointer);
}

} // namespace

Compilation::Compilation(const Document &document, const Translator &translator, Diagnostics &diagnostics,
                         Compiled &result)
    : document(document)
    , diagnostics(diagnostics)
    , story(result.story)
    , names(result.names)
    , resolver(result.story, result.names, document.sources, diagnostics, result.crossReference)
    , m_translator(translator)
    , m_textPlaces(translator ? textPlacesOf(document) : TextPlaces())
    , m_crossReference(result.crossReference)
{}

void Compilation::reportRepeat(const Written &name, Span earlier)
{
    if (name.isBlank())
        return;
    const QString id = excerpt(name.value);
    const QString line = QString::number(diagnostics.lineOf(earlier));
    if (earlier.file == name.span.file) {
        diagnostics.error(name.span, Tr::tr("the id '%1' is already used on line %2").arg(id, line));
    } else {
        diagnostics.error(name.span, Tr::tr("the id '%1' is already used on line %2 of %3")
                                         .arg(id, line, document.sources[std::max(earlier.file, 0)].path()));
    }
}

std::string Compilation::file(ValueKind kind, const Written &name)
{
    const QString text = name.collapsed();
    if (!text.isEmpty())
        m_crossReference.files.push_back({kind, text, name.span});
    return text.toStdString();
}

std::string Compilation::font(const Written &name)
{
    return isFontFile(name.collapsed()) ? file(ValueKind::Font, name) : name.collapsed().toStdString();
}

std::optional<int> Compilation::word(const Node &node, QStringView attribute)
{
    const Written &written = node.attribute(attribute);
    const AttributeSpec *spec = written.isBlank() ? nullptr : specOf(node.tag).attribute(attribute);
    return spec ? parseWord(written, spec->value) : std::nullopt;
}

std::optional<Expression> Compilation::expression(const Written &written, const Site &site)
{
    std::optional<Expression> parsed =
        written.isBlank() ? std::nullopt : parseExpression(written, site, resolver);
    story.readsTime |= parsed && readsTheClock(*parsed);
    story.usesTime |= story.readsTime;
    if (parsed && readsThePointer(*parsed))
        requirePointer(written.span);
    if (parsed && !story.walkers.empty())
        notePositionReads(*parsed, written.span);
    return parsed;
}

void Compilation::notePositionReads(const Expression &expression, Span use)
{
    const bool readsPosition =
        expression.op == Operator::Measure
        || (expression.op == Operator::Property
            && (expression.property == Property::x || expression.property == Property::y));
    if (readsPosition && expression.thing.thing)
        positionReads.emplace_back(expression.thing.thing, use);
    for (const Expression &operand : expression.operands)
        notePositionReads(operand, use);
}

bool Compilation::isRealTime() const
{
    return document.setting(Tag::RealTime).flag().value_or(false);
}

void Compilation::requirePointer(Span use)
{
    if (!isRealTime())
        diagnostics.error(use, Tr::tr("the pointer has a position only in a story with 'realTime'"));
}

bool Compilation::requireRealTime(const Written &feature)
{
    if (!isRealTime())
        diagnostics.error(feature.span,
                          Tr::tr("'%1' happens only in a story with 'realTime'").arg(feature.collapsed()));
    return isRealTime();
}

Value Compilation::initialCollection(const Node &node, bool isDictionary)
{
    const Written &written = node.attribute(u"value");
    if (written.isBlank())
        return Value(isDictionary ? Collection::dictionary() : Collection());
    if (std::optional<Collection> read = Collection::fromJson(written.value.toStdString())) {
        for (const Value &cell : read->cells())
            addToGlossary(cell, node.span);
        return Value(std::move(*read));
    }
    diagnostics.error(written.span,
                      Tr::tr("'%1' needs JSON such as [1, \"two\"] or {\"one\": 1}, with at most %2 cells")
                          .arg(excerpt(node.id().value), QString::number(limits::cells)));
    return Value(Collection());
}

std::optional<Value> Compilation::initialValue(const Node &node, std::optional<Type> type)
{
    constexpr std::array types{Type::Number, Type::Text, Type::Collection, Type::Collection};
    const Written &written = node.attribute(u"value");
    const std::optional<int> given = word(node, u"type");
    if (given && !type)
        type = types.at(*given);
    if (type == Type::Collection)
        return initialCollection(node, given == std::ssize(types) - 1);
    std::optional<double> number = written.number();
    if (const std::optional<bool> flag = written.flag())
        number = *flag ? 1 : 0;
    if (type == Type::Text || (!type && !number && written.span.isValid()))
        return written.value.toStdString();
    if (number || written.isBlank())
        return number.value_or(0);
    diagnostics.error(
        written.span,
        Tr::tr("'%1' holds a number, not '%2'").arg(excerpt(node.id().value), excerpt(written.value)));
    return std::nullopt;
}

VariableId Compilation::addVariable(const Node &node, Variable::Scope scope, const std::string &keyPrefix)
{
    const QString id = node.id().collapsed();
    Variable variable{.id = id.toStdString(),
                      .key = keyPrefix + id.toStdString(),
                      .initial = initialValue(node).value_or(Value()),
                      .scope = scope,
                      .constant = node.attribute(u"constant").flag().value_or(false),
                      .persistent = node.attribute(u"persistent").flag().value_or(false),
                      .place = place(node)};
    if (variable.persistent && (scope != Variable::Scope::Global || variable.constant)) {
        diagnostics.error(node.attribute(u"persistent").span,
                          Tr::tr("only a global variable that is not constant can be persistent"));
        variable.persistent = false;
    }
    addToGlossary(variable.initial, node.span);
    return story.variables.add(std::move(variable));
}

} // namespace latchkey
