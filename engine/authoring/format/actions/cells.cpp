#include "format/actions/actions.h"

#include "format/tr.h"

namespace latchkey::elements {

using format::Tr;
using namespace latchkey::action;
using namespace Qt::StringLiterals;

namespace {

using Change = EditCells::Change;

/// The attributes that say where a change applies, each with the value that it has if it is left out.
std::vector<std::pair<QStringView, double>> placesOf(Change change, const Node &node)
{
    if (change == Change::Resize)
        return {{u"width", 0}, {u"height", 1}, {u"depth", 1}};
    if (change == Change::Set)
        return {{u"at", 0}, {u"y", 0}, {u"z", 0}};
    if (node.attribute(u"at").isBlank())
        return {};
    return {{u"at", 0}};
}

template <Change Kind>
Effect editCells(BodyCompiler &in, const Node &node)
{
    const Written &name = node.attribute(u"variable");
    std::optional<Expression> target = in.settable(name);
    if (target && target->type != Type::Collection && target->type != Type::Either) {
        in.unit().diagnostics.error(
            name.span, Tr::tr("'%1' is neither an array nor a dictionary").arg(excerpt(name.value)));
        target.reset();
    }
    bool isWhole = target.has_value();
    const auto operand = [&](const Written &written, double otherwise) {
        std::optional<Expression> given = in.expression(written);
        isWhole &= given || written.isBlank();
        return std::move(given).value_or(Expression::of(otherwise));
    };
    EditCells action{.target = std::move(target).value_or(Expression()),
                     .change = Kind,
                     .axis = static_cast<Axis>(Compilation::word(node, u"axis").value_or(0)),
                     .value = operand(node.text, 0)};
    for (const auto &[attribute, otherwise] : placesOf(Kind, node))
        action.at.push_back(operand(node.attribute(attribute), otherwise));
    in.unit().addToGlossary(action.value, node.text.span);
    return given(isWhole, std::move(action));
}

} // namespace

Elements cellActions()
{
    const Attributes target{{"variable"_L1, needs(V::Variable)}};
    const Attributes along = target + Attributes{{"axis"_L1, oneOf({"x"_L1, "y"_L1, "z"_L1})}};
    const Attributes slice = along + Attributes{{"at"_L1, {V::Expression}}};
    return {
        {.name = "setCell"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Gives a value to a cell of an array, or to a key of a dictionary."),
         .text = needs(V::Expression),
         .attributes = target
                       + Attributes{{"at"_L1, needs(V::Expression)},
                                    {"y"_L1, {V::Expression}},
                                    {"z"_L1, {V::Expression}}},
         .compile = editCells<Change::Set>},
        {.name = "insertCells"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Makes an array one longer, by default at its end."),
         .text = {V::Expression},
         .attributes = slice,
         .compile = editCells<Change::Insert>},
        {.name = "removeCells"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Makes an array one shorter, or takes a key out of a dictionary."),
         .attributes = slice,
         .compile = editCells<Change::Remove>},
        {.name = "clearCells"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Gives all cells of an array one value, or empties a dictionary."),
         .text = {V::Expression},
         .attributes = target,
         .compile = editCells<Change::Clear>},
        {.name = "resizeCells"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Gives an array another size."),
         .attributes = target
                       + Attributes{{"width"_L1, needs(V::Expression)},
                                    {"height"_L1, {V::Expression}},
                                    {"depth"_L1, {V::Expression}}},
         .compile = editCells<Change::Resize>},
        {.name = "sortCells"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Sorts an array."),
         .attributes = along,
         .compile = editCells<Change::Sort>},
        {.name = "reverseCells"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Reverses the order of an array."),
         .attributes = along,
         .compile = editCells<Change::Reverse>},
    };
}

} // namespace latchkey::elements
